#include <stdio.h>

long long memo[93];

long long fib(int n) { // @fib
    if (n < 2) { // @test
        return n; // @base
    }
    if (memo[n] == 0) { // @look
        memo[n] = fib(n - 1) + fib(n - 2); // @sum
    }
    return memo[n]; // @result
}

int main(void) {
    printf("%lld\n", fib(6)); // @run = 6
}
