def hanoi(n, source, spare, target):  # @hanoi
    if n == 0:  # @test
        return  # @base
    hanoi(n - 1, source, target, spare)  # @clear
    print(n, source, "->", target)  # @move
    hanoi(n - 1, spare, source, target)  # @cover

hanoi(3, "A", "B", "C")  # @run = 3 | A | B | C
