class Main {
  // Returns the factorial of n.
  static int factorial(int n) {
    if (n == 0) return 1;
    return n * factorial(n - 1);
  }

  public static void main(String[] args) {
    System.out.println(factorial(4));
  }
}
