class Main {
    static long[] memo = new long[93];

    static long fib(int n) { // @fib
        if (n < 2) { // @test
            return n; // @base
        }
        if (memo[n] == 0) { // @look
            memo[n] = fib(n - 1) + fib(n - 2); // @sum
        }
        return memo[n]; // @result
    }

    public static void main(String[] args) {
        System.out.println(fib(6)); // @run = 6
    }
}
