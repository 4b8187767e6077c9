class Main {
    static void hanoi(int n, char source, char spare, char target) { // @hanoi
        if (n == 0) { // @test
            return; // @base
        }
        hanoi(n - 1, source, target, spare); // @clear
        System.out.println(n + " " + source + " -> " + target); // @move
        hanoi(n - 1, spare, source, target); // @cover
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'B', 'C'); // @run = 3 | A | B | C
    }
}
