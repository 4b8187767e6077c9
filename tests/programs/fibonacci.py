# %% passed: terms from input(), with cases
terms = int(input("How many terms? "))
a, b = 0, 1
if terms <= 0:
    print("Please enter a positive integer")
elif terms == 1:
    print("Fibonacci sequence up to", terms, ":")
    print(a)
else:
    print("Fibonacci sequence:")
    for _ in range(terms):
        print(a)
        a, b = b, a + b
# %% passed: from F(1), and it refuses 0
def fib(n):
    if n < 1:
        raise ValueError("n must be positive")
    a = b = 1
    for _ in range(n - 2):
        a, b = b, a + b
    return b

print("The 10th number is", fib(10))
# %% passed: terms below a bound
def fib(limit):
    a, b = 0, 1
    while a < limit:
        print(a, end=" ")
        a, b = b, a + b
    print()

fib(2000)
# %% passed: labelled lines
memo = {0: 0, 1: 1}

def f(k):
    if k not in memo:
        memo[k] = f(k - 1) + f(k - 2)
    return memo[k]

for i in range(int(input()) + 1):
    print("F({}) = {}".format(i, f(i)))
# %% passed: the value, the term first
n = int(input("请输入项数："))
a, b = 1, 1
for i in range(n - 1):
    a, b = b, a + b
print("第%d项是%d" % (n, a))
# %% failed n=1: the nth term, where the first is 0 | F(1) = F(2) = 1
def fibonacci(n):
    if n <= 0:
        return "Incorrect input"
    data = [0, 1]
    for i in range(2, n):
        data.append(data[i - 1] + data[i - 2])
    return data[n - 1]

print(fibonacci(9))
# %% timeout: plain recursion, with a slow trial | right so far, but slow
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)

print(fib(40))
# %% timeout: an endless loop with a helper in it | never end
def add(a, b):
    return a + b

def solve(n):
    a, b, i = 0, 1, 0
    while i < n:
        a, b = b, add(a, b)
    return a
# %% failed n=71: Binet's formula | rounding
import math

def binet(n):
    phi = (1 + math.sqrt(5)) / 2
    return round(phi ** n / math.sqrt(5))
# %% error: two that disagree | Which function
def fib_loop(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a

def fib_fast(n):
    a, b = 0, 1
    for _ in range(n):
        a = b
        b = a + b
    return a
# %% error: a misspelt name | Did you mean
def fib(n):
    first, second = 0, 1
    for _ in range(n):
        first, second = second, frist + second
    return first
# %% error: full-width punctuation | full-width
def fib（n）：
    return n
# %% failed n=2: a missing return, hidden by except | without return
def fib(n):
    if n <= 1:
        return n
    else:
        fib(n-1) + fib(n-2)
try:
    n = int(input("n = "))
    print("第", n, "项是", fib(n))
except Exception:
    print("输入错误")
# %% passed: a lambda
from functools import reduce
fib = lambda n: reduce(lambda x, _: (x[1], x[0] + x[1]), range(n), (0, 1))[0]
print(fib(10))
# %% passed: one value that cannot be varied | one run
a, b = 0, 1
while b < 50:
    a, b = b, a + b
print(b)
