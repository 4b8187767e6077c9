# %% passed: a centred triangle
from math import factorial

rows = int(input("Enter the number of rows: "))
for i in range(rows):
    print(" " * (rows - i), end="")
    for j in range(i + 1):
        print(factorial(i) // (factorial(j) * factorial(i - j)), end=" ")
    print()
# %% passed: a class that returns the rows
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows = [[1]]
        while len(rows) < numRows:
            rows.append([a + b for a, b in zip([0] + rows[-1], rows[-1] + [0])])
        return rows
# %% passed: one row
class Solution(object):
    def getRow(self, rowIndex):
        row = [1] * (rowIndex + 1)
        for i in range(2, rowIndex + 1):
            for j in range(i - 1, 0, -1):
                row[j] += row[j - 1]
        return row
# %% passed: an endless generator
def triangles():
    row = [1]
    while True:
        yield row
        row = [1] + [row[i] + row[i + 1] for i in range(len(row) - 1)] + [1]

n = 0
for t in triangles():
    print(t)
    n = n + 1
    if n == 10:
        break
# %% passed: a constant and no function
n = 5
for i in range(1, n + 1):
    C = 1
    for j in range(1, i + 1):
        print(" ", C, sep="", end="")
        C = C * (i - j) // j
    print()
# %% failed row=5: powers of eleven
def pascal(n):
    for i in range(n):
        print(" ".join(str(11 ** i)))

pascal(5)
# %% failed row=57 col=25: a float on the way | rounding
from math import factorial

def solve(row, col):
    return int(factorial(row) / (factorial(col) * factorial(row - col)))
# %% passed: columns so narrow that the numbers touch
n = int(input("请输入行数："))
a = [[1]*(i+1) for i in range(n)]
for i in range(2, n):
    for j in range(1, i):
        a[i][j] = a[i-1][j-1] + a[i-1][j]
for r in a:
    for v in r:
        print("%4d" % v, end="")
    print()
