def sort(a):  # @sort
    lo, i, hi = 0, 0, len(a) - 1  # @begin
    while i <= hi:  # @loop
        if a[i] == 0:  # @first
            swap(a, lo, i)  # @low
            lo, i = lo + 1, i + 1  # @grow
        elif a[i] == 1:  # @middle
            i += 1  # @pass
        else:
            while hi > i and a[hi] == 2:  # @settled
                hi -= 1  # @skip
            swap(a, i, hi)  # @high
            hi -= 1  # @shrink

def swap(a, i, j):
    if i != j:
        a[i], a[j] = a[j], a[i]
        print("swap", i, j)

flags = [2, 1, 0, 2, 0, 1]  # @flags = 2, 1, 0, 2, 0, 1
sort(flags)  # @run
