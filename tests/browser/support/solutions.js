// Programs as students write them. A bug is one slip in a correct program.

export const HANOI = `def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    move(a, c)
    hanoi(n - 1, b, a, c)

def solve(n):
    hanoi(n, "A", "B", "C")
`;

export const HANOI_BY_BITS = `def solve(n):
    pegs = "ACB" if n % 2 == 0 else "ABC"
    for m in range(1, 2 ** n):
        move(pegs[(m & m - 1) % 3], pegs[((m | m - 1) + 1) % 3])

if __name__ == "__main__":
    solve(int(input()))
`;

export const HANOI_BY_SEARCH = `from collections import deque

def solve(start, goal):
    ways, queue = {start: []}, deque([start])
    while goal not in ways:
        now = queue.popleft()
        for a in set(now):
            top = now.index(a)
            for b in "ABC":
                after = now[:top] + b + now[top + 1:]
                if b not in now[:top + 1] and after not in ways:
                    ways[after] = ways[now] + [(a, b)]
                    queue.append(after)
    for a, b in ways[goal]:
        move(a, b)
`;

export const DIJKSTRA = `def solve(flags):
    low, mid, high = 0, 0, len(flags) - 1
    while mid <= high:
        if flags[mid] == 0:
            flags[low], flags[mid] = flags[mid], flags[low]
            low += 1
            mid += 1
        elif flags[mid] == 1:
            mid += 1
        else:
            flags[mid], flags[high] = flags[high], flags[mid]
            high -= 1
`;

export const BUBBLE = `def swap(a, i, j):
    kept = a[i]
    a[i] = a[j]
    a[j] = kept

def solve(flags):
    for end in range(len(flags), 1, -1):
        for i in range(end - 1):
            if flags[i] > flags[i + 1]:
                swap(flags, i, i + 1)
    return flags
`;

export const BACKTRACK = `JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def free(board, row, col):
    near = [(row + dr, col + dc) for dr, dc in JUMPS]
    return [(r, c) for r, c in near if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 0]

def solve(board, row, col, number=1):
    board[row][col] = number
    if number == len(board) * len(board[0]):
        return True
    for r, c in free(board, row, col):
        if solve(board, r, c, number + 1):
            return True
    board[row][col] = 0
    return False
`;

export const FEWEST_EXITS_FIRST = BACKTRACK.replace(
  "in free(board, row, col):",
  "in sorted(free(board, row, col), key=lambda square: len(free(board, *square))):",
);

export const PASCAL_BY_ROWS = `def solve(row, col):
    line = [1]
    for _ in range(row):
        line = [a + b for a, b in zip([0] + line, line + [0])]
    return line[col]
`;

export const PASCAL_BY_PRODUCT = `def solve(row, col):
    value = 1
    for k in range(col):
        value = value * (row - k) // (k + 1)
    return value
`;

export const PASCAL_BY_RECURSION = `def solve(row, col):
    if col == 0 or col == row:
        return 1
    return solve(row - 1, col - 1) + solve(row - 1, col)
`;

export const FIBONACCI_BY_LOOP = `def solve(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a
`;

export const FIBONACCI_BY_MEMO = `memo = {}

def solve(n):
    if n in memo:
        return memo[n]
    memo[n] = n if n < 2 else solve(n - 1) + solve(n - 2)
    return memo[n]
`;
