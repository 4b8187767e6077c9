def fib(n):  # @fib
    a, b = 0, 1  # @begin
    for i in reversed(range(n.bit_length())):  # @loop
        a, b = a * (2*b - a), a*a + b*b  # @double
        if n >> i & 1:  # @bit
            a, b = b, a + b  # @add
    return a  # @result

print(fib(6))  # @run = 6
