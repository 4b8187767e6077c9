def choose(n, k):  # @choose
    c = 1  # @begin
    for i in range(1, k + 1):  # @loop
        c = c * (n - i + 1) // i  # @next
    return c  # @result

print(choose(4, 2))  # @run = 4 | 2
