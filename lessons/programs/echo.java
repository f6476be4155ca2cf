class Main {
  // Counts from n down to 1 and back.
  static void echo(int n) {
    if (n == 0) return;
    System.out.println("down " + n);
    echo(n - 1);
    System.out.println("up " + n);
  }

  public static void main(String[] args) {
    echo(3);
  }
}
