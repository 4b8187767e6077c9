class Main {
    static long choose(int n, int k) { // @choose
        long[][] t = new long[n + 1][n + 1]; // @table
        for (int r = 0; r <= n; r++) { // @rows
            for (int c = 0; c <= r; c++) { // @cells
                if (c == 0 || c == r) { // @test
                    t[r][c] = 1; // @edge
                } else {
                    t[r][c] = t[r - 1][c - 1] + t[r - 1][c]; // @sum
                }
            }
        }
        return t[n][k]; // @result
    }

    public static void main(String[] args) {
        System.out.println(choose(4, 2)); // @run = 4 | 2
    }
}
