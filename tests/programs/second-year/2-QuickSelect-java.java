import java.util.Arrays;

public class QuickSelect {
    // Hoare partition
    static int partition(int[] a, int lo, int hi) {
        int pivot = a[(lo + hi) / 2];
        int i = lo - 1, j = hi + 1;
        for (;;) {
            do i++; while (a[i] < pivot);
            do j--; while (a[j] > pivot);
            if (i >= j) return j;
            int t = a[i];
            a[i] = a[j];
            a[j] = t;
        }
    }

    static int select(int[] a, int lo, int hi, int k) {
        if (lo == hi) return a[lo];
        int p = partition(a, lo, hi);
        if (k <= p) return select(a, lo, p, k);
        return select(a, p + 1, hi, k);
    }

    public static void main(String[] args) {
        int[] data = {29, 4, 71, 15, 8, 42, 16, 23, 4, 57, 36};
        System.out.println(Arrays.toString(data));
        for (int k : new int[] {0, 5, 10}) {
            System.out.println("rank " + k + ": " + select(data.clone(), 0, data.length - 1, k));
        }
    }
}
