class Main {
    static long choose(int n, int k) { // @choose
        if (k == 0 || k == n) { // @test
            return 1; // @edge
        }
        long left = choose(n - 1, k - 1); // @left
        long right = choose(n - 1, k); // @right
        return left + right; // @sum
    }

    public static void main(String[] args) {
        System.out.println(choose(4, 2)); // @run = 4 | 2
    }
}
