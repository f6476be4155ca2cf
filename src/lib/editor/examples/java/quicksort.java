class Main {
  static void swap(int[] a, int i, int j) {
    int item = a[i];
    a[i] = a[j];
    a[j] = item;
  }

  // Splits a from lo to hi at a[hi].
  static int partition(int[] a, int lo, int hi) {
    int p = lo;
    for (int i = lo; i < hi; i++) {
      if (a[i] < a[hi]) swap(a, i, p++);
    }
    swap(a, p, hi);
    return p;
  }

  // Sorts a from lo to hi.
  static void sort(int[] a, int lo, int hi) {
    if (lo >= hi) return;
    int p = partition(a, lo, hi);
    sort(a, lo, p - 1);
    sort(a, p + 1, hi);
  }

  public static void main(String[] args) {
    int[] a = {6, 3, 8, 1, 7, 2, 5, 4};
    sort(a, 0, a.length - 1);
    for (int item : a) {
      System.out.print(item + " ");
    }
    System.out.println();
  }
}
