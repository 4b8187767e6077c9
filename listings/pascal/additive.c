#include <stdio.h>

long long choose(int n, int k) { // @choose
    long long t[n + 1][n + 1]; // @table
    for (int r = 0; r <= n; r++) { // @rows
        for (int c = 0; c <= r; c++) { // @cells
            if (c == 0 || c == r) { // @test
                t[r][c] = 1; // @edge
            } else {
                t[r][c] = t[r - 1][c - 1] + t[r - 1][c]; // @sum
            }
        }
    }
    return t[n][k]; // @result
}

int main(void) {
    printf("%lld\n", choose(4, 2)); // @run = 4 | 2
}
