import java.util.Scanner;

public class Strings {
    static String reverse(String s) {
        return s.isEmpty() ? s : reverse(s.substring(1)) + s.charAt(0);
    }

    static int vowels(char[] letters, int i) {
        if (i == letters.length) return 0;
        return ("aeiou".indexOf(letters[i]) >= 0 ? 1 : 0) + vowels(letters, i + 1);
    }

    static String shift(String s, int by) {
        if (s.length() == 0) return "";
        char c = s.charAt(0);
        if (Character.isLowerCase(c)) c = (char) ('a' + (c - 'a' + by) % 26);
        return c + shift(s.substring(1), by);
    }

    public static void main(String[] args) {
        String line = new Scanner(System.in).nextLine();
        String plain = line.toLowerCase().replace(" ", "");
        System.out.println("Palindrome: " + plain.equals(reverse(plain)));
        System.out.println("Vowels: " + vowels(plain.toCharArray(), 0));
        for (String word : line.split(" ")) System.out.print(shift(word, 13) + " ");
        System.out.println();
    }
}
