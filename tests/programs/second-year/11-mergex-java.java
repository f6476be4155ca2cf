/******************************************************************************
 *  Compilation:  javac MergeX.java
 *  Execution:    java MergeX < MergeX.in
 *
 *  Sorts a sequence of strings from standard input using top-down
 *  mergesort, skipping the merge when the halves are already in order.
 ******************************************************************************/

import java.util.Scanner;

public class MergeX {

    // This class should not be instantiated.
    private MergeX() { }

    private static void merge(Comparable[] a, Comparable[] aux, int lo, int mid, int hi) {
        assert isSorted(a, lo, mid);
        assert isSorted(a, mid+1, hi);
        System.arraycopy(a, lo, aux, lo, hi - lo + 1);

        int p = lo, q = mid+1;
        for (int k = lo; k <= hi; k++) {
            if      (p <= mid && q > hi)   a[k] = aux[p++];
            else if (p > mid)              a[k] = aux[q++];
            else if (less(aux[q], aux[p])) a[k] = aux[q++];
            else                           a[k] = aux[p++];
        }
    }

    private static void sort(Comparable[] a, Comparable[] aux, int lo, int hi) {
        if (hi <= lo) return;
        int mid = (lo + hi) >>> 1;
        sort(a, aux, lo, mid);
        sort(a, aux, mid+1, hi);
        if (less(a[mid+1], a[mid])) merge(a, aux, lo, mid, hi);
    }

    public static void sort(Comparable[] a) {
        sort(a, new Comparable[a.length], 0, a.length-1);
    }

    @SuppressWarnings("unchecked")
    private static boolean less(Comparable v, Comparable w) {
        return v.compareTo(w) < 0;
    }

    private static boolean isSorted(Comparable[] a, int lo, int hi) {
        return lo >= hi || !less(a[lo+1], a[lo]) && isSorted(a, lo+1, hi);
    }

    public static void main(String[] args) {
        String[] a = new Scanner(System.in).useDelimiter("\\A").next().trim().split("\\s+");
        MergeX.sort(a);
        for (String s : a) System.out.println(s);
    }
}
