class Main {
  static void swap(char[] a, int i, int j) {
    char letter = a[i];
    a[i] = a[j];
    a[j] = letter;
  }

  // Prints each order of a from k on.
  static void permute(char[] a, int k) {
    if (k == a.length - 1) {
      System.out.println(new String(a));
      return;
    }
    for (int i = k; i < a.length; i++) {
      swap(a, k, i);
      permute(a, k + 1);
      swap(a, k, i);
    }
  }

  public static void main(String[] args) {
    char[] a = {'a', 'b', 'c'};
    permute(a, 0);
  }
}
