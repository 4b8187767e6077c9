#include <stdio.h>

void swap(int a[], int i, int j) {
    if (i != j) {
        int flag = a[i];
        a[i] = a[j];
        a[j] = flag;
        printf("swap %d %d\n", i, j);
    }
}

void sort(int a[], int n) { // @sort
    int lo = 0, i = 0, hi = n - 1; // @begin
    while (i <= hi) { // @loop
        if (a[i] == 0) { // @first
            swap(a, lo, i); // @low
            lo++; i++; // @grow
        } else if (a[i] == 1) { // @middle
            i++; // @pass
        } else {
            swap(a, i, hi); // @high
            hi--; // @shrink
        }
    }
}

int main(void) {
    int flags[] = {2, 1, 0, 2, 0, 1}; // @flags = 2, 1, 0, 2, 0, 1
    sort(flags, sizeof flags / sizeof *flags); // @run
}
