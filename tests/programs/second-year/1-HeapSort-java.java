import java.util.Arrays;
import java.util.Random;

public class HeapSort {
    static int parent(int i) { return (i - 1) / 2; }
    static int left(int i)   { return 2 * i + 1; }
    static int right(int i)  { return 2 * i + 2; }

    static void maxHeapify(int[] A, int i, int heapSize) {
        int l = left(i), r = right(i), largest = i;
        if (l < heapSize && A[l] > A[largest]) largest = l;
        if (r < heapSize && A[r] > A[largest]) largest = r;
        if (largest != i) {
            int tmp = A[i]; A[i] = A[largest]; A[largest] = tmp;
            maxHeapify(A, largest, heapSize);
        }
    }

    static void heapSort(int[] A) {
        for (int i = parent(A.length - 1); i >= 0; i--) maxHeapify(A, i, A.length);
        System.out.println("heap:   " + Arrays.toString(A));
        for (int i = A.length - 1; i > 0; i--) {
            int tmp = A[0]; A[0] = A[i]; A[i] = tmp;
            maxHeapify(A, 0, i);
        }
    }

    public static void main(String[] args) {
        Random rand = new Random(42);
        int[] A = new int[12];
        for (int i = 0; i < A.length; i++) A[i] = rand.nextInt(100);
        System.out.println("input:  " + Arrays.toString(A));
        heapSort(A);
        System.out.println("sorted: " + Arrays.toString(A));
    }
}
