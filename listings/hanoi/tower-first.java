class Main {
    static char[] peg = " CCCBB".toCharArray(); // @start = CCCBB
    static char[] goal = " CACBC".toCharArray(); // @goal = CACBC

    static void solve(int n) { // @solve
        stack(n - 1); // @gather
        for (int d = n; d > 0; d--) { // @each
            if (peg[d] != goal[d]) { // @misplaced
                carry(d - 1, third(d, goal[d])); // @aside
                move(d, goal[d]); // @deal
            }
        }
    }

    static void stack(int n) { // @stack
        if (n < 2) { // @small
            return; // @stacked
        }
        if (n > 2 && apart(n)) { // @apart
            stack(n - 2); // @lower
            move(n - 1, peg[n]); // @onto
            carry(n - 2, peg[n]); // @top
        } else {
            stack(n - 1); // @upper
            carry(n - 1, peg[n]); // @join
        }
    }

    static void carry(int n, char to) { // @carry
        if (n > 0 && peg[n] != to) { // @test
            carry(n - 1, third(n, to)); // @clear
            move(n, to); // @move
            carry(n - 1, to); // @cover
        }
    }

    static boolean apart(int n) {
        return peg[n] != peg[n - 1] && peg[n - 2] == third(n, peg[n - 1]);
    }

    static char third(int d, char to) {
        return (char) ('A' + 'B' + 'C' - peg[d] - to);
    }

    static void move(int d, char to) {
        System.out.println(d + " " + peg[d] + " -> " + to);
        peg[d] = to;
    }

    public static void main(String[] args) {
        solve(5); // @run = 5
    }
}
