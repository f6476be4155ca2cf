class Main {
  // Tells if text is a palindrome.
  static boolean isPalindrome(String text) {
    int last = text.length() - 1;
    if (last < 1) return true;
    if (text.charAt(0) != text.charAt(last)) {
      return false;
    }
    String inner = text.substring(1, last);
    return isPalindrome(inner);
  }

  public static void main(String[] args) {
    boolean answer = isPalindrome("RACECAR");
    System.out.println(answer);
  }
}
