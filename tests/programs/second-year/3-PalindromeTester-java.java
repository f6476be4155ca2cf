import java.util.Scanner;

// Homework 2, problem 1
public class PalindromeTester {

	public static boolean isPalindrome(String s) {
		if (s.length() <= 1) {
			return true;
		} else if (s.charAt(0) != s.charAt(s.length() - 1)) {
			return false;
		} else {
			return isPalindrome(s.substring(1, s.length() - 1));
		}
	}

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		while (keyboard.hasNextLine()) {
			String line = keyboard.nextLine();
			String clean = line.toLowerCase().replaceAll("[^a-z]", "");
			if (isPalindrome(clean) == true)
				System.out.println("\"" + line + "\" is a palindrome");
			else
				System.out.println("\"" + line + "\" is not a palindrome");
		}
	}
}
