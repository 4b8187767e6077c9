def hanoi(n, a, b, c):  # @hanoi
    if n == 0:  # @test
        return  # @base
    hanoi(n - 1, a, c, b)  # @clear
    print(n, a, "->", c)  # @move
    hanoi(n - 1, b, a, c)  # @cover

hanoi(3, "A", "B", "C")  # @run = 3 | A | B | C
