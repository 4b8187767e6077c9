peg = list(" CCCBB")  # @start = CCCBB
goal = list(" CACBC")  # @goal = CACBC

def solve(n):  # @solve
    stack(n - 1)  # @gather
    for d in range(n, 0, -1):  # @each
        if peg[d] != goal[d]:  # @misplaced
            carry(d - 1, third(d, goal[d]))  # @aside
            move(d, goal[d])  # @deal

def stack(n):  # @stack
    if n < 2:  # @small
        return  # @stacked
    if n > 2 and apart(n):  # @apart
        stack(n - 2)  # @lower
        move(n - 1, peg[n])  # @onto
        carry(n - 2, peg[n])  # @top
    else:
        stack(n - 1)  # @upper
        carry(n - 1, peg[n])  # @join

def carry(n, to):  # @carry
    if n > 0 and peg[n] != to:  # @test
        carry(n - 1, third(n, to))  # @clear
        move(n, to)  # @move
        carry(n - 1, to)  # @cover

def apart(n):
    return len(set(peg[n - 2:n + 1])) == 3

def third(d, to):
    return (set("ABC") - {peg[d], to}).pop()

def move(d, to):
    print(d, peg[d], "->", to)
    peg[d] = to

solve(5)  # @run = 5
