class Main {
    static final int[] DX = {-2, -1, 1, 2, 2, 1, -1, -2};
    static final int[] DY = {1, 2, 2, 1, -1, -2, -2, -1};
    static final int W = 5, H = 5, LAST = 25; // @size = 5 | 5 | 25
    static int[][] board = new int[H][W];

    static boolean tour(int x, int y, int n) { // @tour
        board[y][x] = n; // @put
        if (n == LAST) { // @full = LAST
            return true; // @found
        }
        for (int d = 0; d < 8; d++) { // @each
            int u = x + DX[d], v = y + DY[d];
            if (isFree(u, v)) {
                if (tour(u, v, n + 1)) { // @try
                    return true; // @success
                }
            }
        }
        board[y][x] = 0; // @lift
        return false; // @failure
    }

    static boolean isFree(int x, int y) {
        return 0 <= x && x < W && 0 <= y && y < H && board[y][x] == 0;
    }

    public static void main(String[] args) {
        board[0][0] = 1; // @taken = 0 | 0 | 1
        tour(1, 2, 2); // @run = 1 | 2 | 2
        for (int y = H - 1; y >= 0; y--) {
            for (int x = 0; x < W; x++) {
                System.out.print(board[y][x] + (x < W - 1 ? " " : "\n"));
            }
        }
    }
}
