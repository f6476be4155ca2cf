import java.util.Arrays;

public class MergeSort {
    static int[] sort(int[] a) {
        if (a.length <= 1) return a;
        int[] left = sort(Arrays.copyOfRange(a, 0, a.length / 2));
        int[] right = sort(Arrays.copyOfRange(a, a.length / 2, a.length));
        int[] out = new int[a.length];
        int i = 0, j = 0, k = 0;
        while (i < left.length && j < right.length) out[k++] = left[i] <= right[j] ? left[i++] : right[j++];
        while (i < left.length) out[k++] = left[i++];
        System.arraycopy(right, j, out, k, right.length - j);
        return out;
    }

    static int search(int[] a, int key, int lo, int hi) {
        if (lo > hi) return -1;
        int mid = (lo + hi) >>> 1;
        if (a[mid] == key) return mid;
        return a[mid] < key ? search(a, key, mid + 1, hi) : search(a, key, lo, mid - 1);
    }

    public static void main(String[] args) {
        int[] sorted = sort(new int[] {38, 27, 43, 3, 9, 82, 10});
        System.out.println(Arrays.toString(sorted));
        System.out.println("43 is at index " + search(sorted, 43, 0, sorted.length - 1));
    }
}
