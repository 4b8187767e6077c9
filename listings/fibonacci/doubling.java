class Main {
    static long fib(int n) { // @fib
        long a = 0, b = 1; // @begin
        for (int i = 31 - Integer.numberOfLeadingZeros(n); i >= 0; i--) { // @loop
            long c = a * (2*b - a); b = a*a + b*b; a = c; // @double
            if ((n >> i & 1) == 1) { // @bit
                long sum = a + b; a = b; b = sum; // @add
            }
        }
        return a; // @result
    }

    public static void main(String[] args) {
        System.out.println(fib(6)); // @run = 6
    }
}
