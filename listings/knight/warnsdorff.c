#include <stdbool.h>
#include <stdio.h>

const int DX[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DY[] = {1, 2, 2, 1, -1, -2, -2, -1};
enum { W = 5, H = 5, LAST = 25 }; // @size = 5 | 5 | 25
int board[H][W];

bool is_free(int x, int y) {
    return 0 <= x && x < W && 0 <= y && y < H && board[y][x] == 0;
}

int onward(int x, int y) {
    int count = 0;
    for (int d = 0; d < 8; d++) {
        count += is_free(x + DX[d], y + DY[d]) ? 1 : 0;
    }
    return count;
}

int tightest(int x, int y) {
    int best = 0, fewest = 9;
    for (int d = 0; d < 8; d++) {
        int u = x + DX[d], v = y + DY[d];
        if (is_free(u, v) && onward(u, v) < fewest) {
            best = d;
            fewest = onward(u, v);
        }
    }
    return best;
}

bool tour(int x, int y, int n) { // @tour
    board[y][x] = n; // @begin
    while (onward(x, y) > 0) { // @loop
        int d = tightest(x, y); // @choose
        x += DX[d]; y += DY[d]; n++; // @jump
        board[y][x] = n; // @put
    }
    return n == LAST; // @result = LAST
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
