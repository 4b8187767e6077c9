#include <stdio.h>

long long fib(int n) { // @fib
    long long a = 0, b = 1; // @begin
    for (int k = 1; k <= n; k++) { // @loop
        long long sum = a + b; a = b; b = sum; // @add
    }
    return a; // @result
}

int main(void) {
    printf("%lld\n", fib(6)); // @run = 6
}
