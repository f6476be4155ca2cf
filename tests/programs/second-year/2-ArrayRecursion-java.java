import java.util.Arrays;

public class ArrayRecursion {
    static int passed = 0, total = 0;

    static double sum(double[] a, int n) {
        return n == 0 ? 0.0 : sum(a, n - 1) + a[n - 1];
    }

    static int indexOfMin(double[] a, int from) {
        if (from == a.length - 1) return from;
        int k = indexOfMin(a, from + 1);
        return a[from] <= a[k] ? from : k;
    }

    static void selectionSort(double[] a, int from) {
        if (from >= a.length - 1) return;
        int k = indexOfMin(a, from);
        double temp = a[k];
        a[k] = a[from];
        a[from] = temp;
        selectionSort(a, from + 1);
    }

    static boolean isSorted(double[] a, int i) {
        return i >= a.length - 1 || (a[i] <= a[i + 1] && isSorted(a, i + 1));
    }

    static void check(String name, Object expected, Object actual) {
        total++;
        if (expected.equals(actual)) passed++;
        System.out.println(name + ": expected " + expected + ", got " + actual);
    }

    public static void main(String[] args) {
        double[] a = {2.5, -1, 9.25, 4, 0.5, 3};
        check("sum", 18.25, sum(a, a.length));
        check("min", 1, indexOfMin(a, 0));
        check("unsorted", false, isSorted(a, 0));
        selectionSort(a, 0);
        check("sorted", true, isSorted(a, 0));
        System.out.println(Arrays.toString(a) + " " + passed + "/" + total);
    }
}
