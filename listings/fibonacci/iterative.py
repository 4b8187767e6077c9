def fib(n):  # @fib
    a, b = 0, 1  # @begin
    for k in range(1, n + 1):  # @loop
        a, b = b, a + b  # @add
    return a  # @result

print(fib(6))  # @run = 6
