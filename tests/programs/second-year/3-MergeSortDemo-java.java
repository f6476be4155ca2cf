import java.util.Arrays;

public class MergeSortDemo {
    /** Sorts the array into ascending order. */
    public static void mergeSort(int[] list) {
        if (list.length > 1) {
            int[] left = Arrays.copyOfRange(list, 0, list.length / 2);
            int[] right = Arrays.copyOfRange(list, list.length / 2, list.length);
            mergeSort(left);
            mergeSort(right);
            merge(left, right, list);
        }
    }

    private static void merge(int[] x, int[] y, int[] out) {
        int i = 0, j = 0, k = 0;
        while (i < x.length && j < y.length)
            out[k++] = x[i] <= y[j] ? x[i++] : y[j++];
        while (i < x.length) out[k++] = x[i++];
        while (j < y.length) out[k++] = y[j++];
    }

    public static void main(String[] args) {
        int[] data = {38, 27, 43, 3, 9, 82, 10};
        System.out.println("Before: " + Arrays.toString(data));
        mergeSort(data);
        System.out.println("After:  " + Arrays.toString(data));
    }
}
