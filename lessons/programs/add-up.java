class Main {
  // Adds items from index i on to soFar.
  static int add(int[] items, int i, int soFar) {
    if (i == items.length) return soFar;
    return add(items, i + 1, soFar + items[i]);
  }

  public static void main(String[] args) {
    int[] items = {3, 1, 4, 2};
    System.out.println(add(items, 0, 0));
  }
}
