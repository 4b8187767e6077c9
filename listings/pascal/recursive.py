def choose(n, k):  # @choose
    if k == 0 or k == n:  # @test
        return 1  # @edge
    left = choose(n - 1, k - 1)  # @left
    right = choose(n - 1, k)  # @right
    return left + right  # @sum

print(choose(4, 2))  # @run = 4 | 2
