/*
 * To change this license header, choose License Headers in Project Properties.
 */

/**
 * Lab 7 - string recursion. NO LOOPS ALLOWED
 */
public class Lab7 {

    public static String reverse(String str) {
        if (str.isEmpty())
            return str;
        return reverse(str.substring(1)) + str.charAt(0);
    }

    public static int countVowels(String str) {
        if (str.equals("")) return 0;
        int x = 0;
        switch (Character.toLowerCase(str.charAt(0))) {
            case 'a': case 'e': case 'i':
            case 'o': case 'u':
                x = 1;
        }
        return x + countVowels(str.substring(1));
    }

    public static String removeDups(String str) {
        if (str.length() < 2) return str;
        else if (str.charAt(0) == str.charAt(1)) return removeDups(str.substring(1));
        else return str.charAt(0) + removeDups(str.substring(1));
    }

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        System.out.println(reverse("stressed") + " (expected desserts)");
        System.out.println(countVowels("Education") + " (expected 5)");
        System.out.println(removeDups("bookkeeper") + " (expected bokeper)");
    }

}
