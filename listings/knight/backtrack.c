#include <stdbool.h>
#include <stdio.h>

const int DX[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DY[] = {1, 2, 2, 1, -1, -2, -2, -1};
enum { W = 5, H = 5, LAST = 25 }; // @size = 5 | 5 | 25
int board[H][W];

bool is_free(int x, int y) {
    return 0 <= x && x < W && 0 <= y && y < H && board[y][x] == 0;
}

bool tour(int x, int y, int n) { // @tour
    board[y][x] = n; // @put
    if (n == LAST) { // @full = LAST
        return true; // @found
    }
    for (int d = 0; d < 8; d++) { // @each
        int u = x + DX[d], v = y + DY[d];
        if (is_free(u, v)) {
            if (tour(u, v, n + 1)) { // @try
                return true; // @success
            }
        }
    }
    board[y][x] = 0; // @lift
    return false; // @failure
}

int main(void) {
    board[0][0] = 1; // @taken = 0 | 0 | 1
    tour(1, 2, 2); // @run = 1 | 2 | 2
    for (int y = H - 1; y >= 0; y--) {
        for (int x = 0; x < W; x++) {
            printf("%d%c", board[y][x], x < W - 1 ? ' ' : '\n');
        }
    }
}
