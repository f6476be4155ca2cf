import java.io.*;

public class PalindromeChecker {

    public static boolean isPalindrome(String s) {
        if (s.length() == 0 || s.length() == 1) {
            return true;
        }
        if (s.charAt(0) == s.charAt(s.length() - 1)) {
            return isPalindrome(s.substring(1, s.length() - 1));
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null) {
            if (line.equalsIgnoreCase("quit")) break;
            String cleaned = line.toLowerCase().replaceAll("[^a-z0-9]", "");
            if (isPalindrome(cleaned) == true) {
                System.out.println("\"" + line + "\" is a palindrome");
            } else {
                System.out.println("\"" + line + "\" is NOT a palindrome");
            }
        }
    }
}
