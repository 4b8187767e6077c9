# %% passed: numbered pegs, a counter and a summary
count = 0
def tower(disks, source, auxiliary, target):
    global count
    if disks == 1:
        count += 1
        print(f"Step {count}: move disk 1 from peg {source} to peg {target}.")
        return
    tower(disks - 1, source, target, auxiliary)
    count += 1
    print(f"Step {count}: move disk {disks} from peg {source} to peg {target}.")
    tower(disks - 1, auxiliary, source, target)

disks = int(input("How many disks? "))
tower(disks, 1, 2, 3)
print("Total moves:", count)
# %% passed: named poles, two functions and a main
def move_disk(from_pole, to_pole):
    print("moving disk from", from_pole, "to", to_pole)

def move_tower(height, from_pole, to_pole, with_pole):
    if height >= 1:
        move_tower(height - 1, from_pole, with_pole, to_pole)
        move_disk(from_pole, to_pole)
        move_tower(height - 1, with_pole, to_pole, from_pole)

def main():
    move_tower(4, "left", "right", "middle")

if __name__ == "__main__":
    main()
# %% passed: a generator
def hanoi(n, a="A", b="B", c="C"):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield (a, c)
        yield from hanoi(n - 1, b, a, c)
# %% passed: returned triples
def towers(n, src, dst, via):
    if n == 0:
        return []
    return towers(n - 1, src, via, dst) + [(n, src, dst)] + towers(n - 1, via, dst, src)

for disk, a, b in towers(3, "X", "Z", "Y"):
    print(disk, a, b)
# %% passed: three lists, in a class
class Solution:
    def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:
        self.shift(len(A), A, B, C)

    def shift(self, n, A, B, C):
        if n == 1:
            C.append(A.pop())
            return
        self.shift(n - 1, A, C, B)
        C.append(A.pop())
        self.shift(n - 1, B, A, C)
# %% passed: its own pegs, printed after each move
A = [3, 2, 1]
B = []
C = []

def shift(n, source, target, spare):
    if n > 0:
        shift(n - 1, source, spare, target)
        target.append(source.pop())
        print(A, B, C)
        shift(n - 1, spare, target, source)

shift(3, A, C, B)
# %% passed: an argument, a check and sys.exit
import sys

def hanoi(n, start, end):
    if n == 0:
        return
    other = 6 - start - end
    hanoi(n - 1, start, other)
    print(start, "->", end)
    hanoi(n - 1, other, end)

if len(sys.argv) != 2:
    print("usage: hanoi.py discs")
    sys.exit(1)
hanoi(int(sys.argv[1]), 1, 3)
sys.exit(0)
# %% passed: no function at all
n = int(input())
for step in range(1, 2 ** n):
    a, b = (step & step - 1) % 3, ((step | step - 1) + 1) % 3
    names = "ABC" if n % 2 else "ACB"
    print(names[a], "to", names[b])
# %% passed: the count first, as a contest asks
def go(n, a, b, c):
    if n == 0: return
    go(n-1, a, c, b)
    print(a, c)
    go(n-1, b, a, c)
k = int(input())
print(2**k - 1)
go(k, 1, 2, 3)
# %% failed start=AA: the spare and the target change places
def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, source, target)

hanoi(3, "A", "B", "C")
# %% error: no base case | RecursionError
def hanoi(n, a, b, c):
    hanoi(n - 1, a, c, b)
    print(a, "->", c)
    hanoi(n - 1, b, a, c)

hanoi(3, "A", "B", "C")
# %% error: input() is text | int(…)
def hanoi(n, a, b, c):
    if n == 1:
        print(a, "->", c)
    else:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)

hanoi(input("n: "), "A", "B", "C")
# %% error: only the count is printed | def solve(n):
def count(n):
    return 2 ** n - 1

print("It takes", count(5), "moves")
# %% passed: named pegs whose discs are written out
def hanoi(n, source, helper, target):
    if n > 0:
        hanoi(n - 1, source, target, helper)
        if source[0]:
            disk = source[0].pop()
            print("moving " + str(disk) + " from " + source[1] + " to " + target[1])
            target[0].append(disk)
        hanoi(n - 1, helper, source, target)
source = ([4,3,2,1], "source")
target = ([], "target")
helper = ([], "helper")
hanoi(len(source[0]),source,helper,target)
print(source, helper, target)
