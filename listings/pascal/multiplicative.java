class Main {
    static long choose(int n, int k) { // @choose
        long c = 1; // @begin
        for (int i = 1; i <= k; i++) { // @loop
            c = c * (n - i + 1) / i; // @next
        }
        return c; // @result
    }

    public static void main(String[] args) {
        System.out.println(choose(4, 2)); // @run = 4 | 2
    }
}
