public class BinarySearchTest {
    public static final int NOT_FOUND = -1;

    /**
     * Searches a[low..high] for target.
     * @return the index of target, or NOT_FOUND
     */
    public static int search(int[] a, int target, int low, int high) {
        if (low > high)
            return NOT_FOUND;
        int mid = (low + high) >>> 1;
        if (a[mid] == target)
            return mid;
        else if (target < a[mid])
            return search(a, target, low, mid - 1);
        else
            return search(a, target, mid + 1, high);
    }

    public static void main(String[] args) {
        int[] a = {2, 5, 8, 12, 16, 23, 38, 56, 72, 91};
        for (int t : new int[] {23, 2, 40})
            System.out.println(t + " at " + search(a, t, 0, a.length - 1));
    }
}
