class Main {
    static void sort(int[] a) { // @sort
        int lo = 0, i = 0, hi = a.length - 1; // @begin
        while (i <= hi) { // @loop
            if (a[i] == 0) { // @first
                swap(a, lo, i); // @low
                lo++; i++; // @grow
            } else if (a[i] == 1) { // @middle
                i++; // @pass
            } else {
                while (hi > i && a[hi] == 2) { // @settled
                    hi--; // @skip
                }
                swap(a, i, hi); // @high
                hi--; // @shrink
            }
        }
    }

    static void swap(int[] a, int i, int j) {
        if (i != j) {
            int flag = a[i];
            a[i] = a[j];
            a[j] = flag;
            System.out.println("swap " + i + " " + j);
        }
    }

    public static void main(String[] args) {
        int[] flags = {2, 1, 0, 2, 0, 1}; // @flags = 2, 1, 0, 2, 0, 1
        sort(flags); // @run
    }
}
