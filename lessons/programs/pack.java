class Main {
  // Prints every way to fill bag from i on.
  static void pack(char[] bag, int i) {
    if (i == 3) {
      System.out.println(new String(bag));
      return;
    }
    pack(bag, i + 1);  // Leave it out.
    bag[i] = "abc".charAt(i);  // Choose.
    pack(bag, i + 1);  // Explore.
    bag[i] = '-';  // Undo.
  }

  public static void main(String[] args) {
    char[] bag = {'-', '-', '-'};
    pack(bag, 0);
  }
}
