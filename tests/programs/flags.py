# %% passed: a class
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        red, white, blue = 0, 0, len(nums) - 1
        while white <= blue:
            if nums[white] == 0:
                nums[red], nums[white] = nums[white], nums[red]
                red += 1
                white += 1
            elif nums[white] == 1:
                white += 1
            else:
                nums[white], nums[blue] = nums[blue], nums[white]
                blue -= 1
# %% passed: its length too, with helpers and a driver
def swap(a, i, j):
    temp = a[i]
    a[i] = a[j]
    a[j] = temp

def arrange(a, size):
    lo, mid, hi = 0, 0, size - 1
    while mid <= hi:
        if a[mid] == 0:
            swap(a, lo, mid)
            lo, mid = lo + 1, mid + 1
        elif a[mid] == 2:
            swap(a, mid, hi)
            hi -= 1
        else:
            mid += 1
    return a

def show(a):
    for k in a:
        print(k, end=" ")

data = [0, 1, 1, 0, 1, 2, 1, 2, 0, 0, 0, 1]
data = arrange(data, len(data))
print("After sorting:")
show(data)
# %% passed: a script
items = [int(x) for x in input("Enter 0s, 1s and 2s separated by commas: ").split(",")]
for i in range(len(items)):
    for j in range(i):
        if items[j] > items[i]:
            items[i], items[j] = items[j], items[i]
print("Sorted:", items)
# %% failed: counting | not by swaps
def sort_flags(flags):
    counts = [flags.count(colour) for colour in range(3)]
    place = 0
    for colour in range(3):
        for _ in range(counts[colour]):
            flags[place] = colour
            place += 1
# %% timeout: an endless loop with a helper in it | never end
def swap(a, i, j):
    a[i], a[j] = a[j], a[i]

def dutch(a):
    low, mid, high = 0, 0, len(a) - 1
    while mid <= high:
        if a[mid] == 0:
            swap(a, low, mid)
            low += 1
            mid += 1
        elif a[mid] == 2:
            swap(a, mid, high)
        else:
            mid += 1
# %% error: an index past the end | 0 to n − 1
def dutch(a):
    low, mid, high = 0, 0, len(a)
    while mid <= high:
        if a[mid] == 2:
            a[mid], a[high] = a[high], a[mid]
            high -= 1
        else:
            mid += 1
# %% error: a method that lists lack | 'list' object
def solve(flags):
    flags.swap(0, 1)
# %% passed: colours by letter
def dutch(flags):
    b, w, r = 0, 0, len(flags)-1
    while w <= r:
        if flags[w] == 'W': w += 1
        elif flags[w] == 'B':
            flags[b], flags[w] = flags[w], flags[b]; b += 1; w += 1
        else:
            flags[r], flags[w] = flags[w], flags[r]; r -= 1
    return flags
print(dutch(list("RWBWWBRBWR")))
