def choose(n, k):  # @choose
    t = {}  # @table
    for r in range(n + 1):  # @rows
        for c in range(r + 1):  # @cells
            if c == 0 or c == r:  # @test
                t[r, c] = 1  # @edge
            else:
                t[r, c] = t[r - 1, c - 1] + t[r - 1, c]  # @sum
    return t[n, k]  # @result

print(choose(4, 2))  # @run = 4 | 2
