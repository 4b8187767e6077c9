#include <stdio.h>

int bit_length(int n) {
    return n == 0 ? 0 : 1 + bit_length(n / 2);
}

long long fib(int n) { // @fib
    long long a = 0, b = 1; // @begin
    for (int i = bit_length(n) - 1; i >= 0; i--) { // @loop
        long long c = a * (2*b - a); b = a*a + b*b; a = c; // @double
        if ((n >> i & 1) == 1) { // @bit
            long long sum = a + b; a = b; b = sum; // @add
        }
    }
    return a; // @result
}

int main(void) {
    printf("%lld\n", fib(6)); // @run = 6
}
