#include <stdio.h>

long long fib(int n) { // @fib
    if (n < 2) { // @test
        return n; // @base
    }
    return fib(n - 1) + fib(n - 2); // @sum
}

int main(void) {
    printf("%lld\n", fib(6)); // @run = 6
}
