def fib(n):  # @fib
    if n < 2:  # @test
        return n  # @base
    return fib(n - 1) + fib(n - 2)  # @sum

print(fib(6))  # @run = 6
