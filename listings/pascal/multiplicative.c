#include <stdio.h>

long long choose(int n, int k) { // @choose
    long long c = 1; // @begin
    for (int i = 1; i <= k; i++) { // @loop
        c = c * (n - i + 1) / i; // @next
    }
    return c; // @result
}

int main(void) {
    printf("%lld\n", choose(4, 2)); // @run = 4 | 2
}
