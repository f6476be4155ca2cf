import java.util.Arrays;

public class HeapSort {
    static <T> void swap(T[] a, int i, int j) {
        T t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    static <T extends Comparable<? super T>> void heapify(T[] a, int n, int i) {
        int largest = i, l = 2 * i + 1, r = l + 1;
        if (l < n && a[l].compareTo(a[largest]) > 0) largest = l;
        if (r < n && a[r].compareTo(a[largest]) > 0) largest = r;
        if (largest != i) {
            swap(a, i, largest);
            heapify(a, n, largest);
        }
    }

    public static void main(String[] args) {
        String[] a = {"pear", "fig", "apple", "plum", "kiwi", "date"};
        for (int i = a.length / 2 - 1; i >= 0; i--) heapify(a, a.length, i);
        for (int end = a.length - 1; end > 0; end--) {
            swap(a, 0, end);
            heapify(a, end, 0);
            System.out.println(Arrays.toString(a));
        }
    }
}
