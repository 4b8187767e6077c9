class Main {
    static long fib(int n) { // @fib
        long a = 0, b = 1; // @begin
        for (int k = 1; k <= n; k++) { // @loop
            long sum = a + b; a = b; b = sum; // @add
        }
        return a; // @result
    }

    public static void main(String[] args) {
        System.out.println(fib(6)); // @run = 6
    }
}
