def fib(n):  # @fib
    if n < 2:  # @test
        return n  # @base
    if n not in memo:  # @look
        memo[n] = fib(n - 1) + fib(n - 2)  # @sum
    return memo[n]  # @result

memo = {}
print(fib(6))  # @run = 6
