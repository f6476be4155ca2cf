import java.util.Arrays;
import java.util.Comparator;

public final class QuickSortGeneric {
    private QuickSortGeneric() {}

    public static <T> void sort(T[] a, Comparator<? super T> cmp) {
        sort(a, 0, a.length - 1, cmp);
    }

    private static <T> void sort(T[] a, int lo, int hi, Comparator<? super T> cmp) {
        if (lo >= hi) {
            return;
        }
        final int p = partition(a, lo, hi, cmp);
        sort(a, lo, p - 1, cmp);
        sort(a, p + 1, hi, cmp);
    }

    private static <T> int partition(T[] a, int lo, int hi, Comparator<? super T> cmp) {
        final T pivot = a[hi];
        int i = lo;
        for (int j = lo; j < hi; j++) {
            if (cmp.compare(a[j], pivot) < 0) {
                swap(a, i++, j);
            }
        }
        swap(a, i, hi);
        return i;
    }

    private static void swap(Object[] a, int i, int j) {
        Object t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    public static void main(String... args) {
        String[] words = {"pear", "fig", "banana", "kiwi", "apple", "cherry", "date"};
        sort(words, Comparator.naturalOrder());
        System.out.println(Arrays.toString(words));
        sort(words, Comparator.comparingInt(String::length).thenComparing((x, y) -> y.compareTo(x)));
        System.out.println(Arrays.toString(words));
    }
}
