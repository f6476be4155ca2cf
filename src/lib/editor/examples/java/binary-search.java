class Main {
  static int[] primes = {
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29
  };

  // Looks for x from index lo to hi.
  static int search(int x, int lo, int hi) {
    if (lo > hi) return -1;
    int mid = (lo + hi) / 2;
    if (primes[mid] == x) return mid;
    if (primes[mid] < x) {
      return search(x, mid + 1, hi);
    }
    return search(x, lo, mid - 1);
  }

  public static void main(String[] args) {
    System.out.println(search(17, 0, 9));
  }
}
