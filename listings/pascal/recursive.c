#include <stdio.h>

long long choose(int n, int k) { // @choose
    if (k == 0 || k == n) { // @test
        return 1; // @edge
    }
    long long left = choose(n - 1, k - 1); // @left
    long long right = choose(n - 1, k); // @right
    return left + right; // @sum
}

int main(void) {
    printf("%lld\n", choose(4, 2)); // @run = 4 | 2
}
