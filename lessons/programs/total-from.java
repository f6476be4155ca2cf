class Main {
  // Adds up items from index i on.
  static int totalFrom(int[] items, int i) {
    if (i == items.length) return 0;
    return items[i] + totalFrom(items, i + 1);
  }

  static int total(int[] items) {
    return totalFrom(items, 0);
  }

  public static void main(String[] args) {
    int[] items = {3, 1, 4, 2};
    System.out.println(total(items));
  }
}
