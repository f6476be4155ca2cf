class Main {
  // Adds up items from index i on.
  static int total(int[] items, int i) {
    if (i == items.length) return 0;
    return items[i] + total(items, i + 1);
  }

  public static void main(String[] args) {
    int[] items = {3, 1, 4, 2, 5};
    System.out.println(total(items, 0));
  }
}
