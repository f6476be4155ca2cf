import java.util.Arrays;

class Main {
  // Adds up the numbers in items.
  static int total(int[] items) {
    int n = items.length;
    if (n == 0) return 0;
    int[] rest = Arrays.copyOfRange(items, 1, n);
    return items[0] + total(rest);
  }

  public static void main(String[] args) {
    int[] items = {3, 1, 4, 2};
    System.out.println(total(items));
  }
}
