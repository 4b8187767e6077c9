class Main {
    static long fib(int n) { // @fib
        if (n < 2) { // @test
            return n; // @base
        }
        return fib(n - 1) + fib(n - 2); // @sum
    }

    public static void main(String[] args) {
        System.out.println(fib(6)); // @run = 6
    }
}
