class Main {
    static void hanoi(int n, char a, char b, char c) { // @hanoi
        if (n == 0) { // @test
            return; // @base
        }
        hanoi(n - 1, a, c, b); // @clear
        System.out.println(n + " " + a + " -> " + c); // @move
        hanoi(n - 1, b, a, c); // @cover
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'B', 'C'); // @run = 3 | A | B | C
    }
}
