import java.util.*;

public class PhoneMnemonics {
    private static final Map<Character, String> KEYS = new HashMap<Character, String>() {{
        put('2', "ABC"); put('3', "DEF"); put('4', "GHI"); put('5', "JKL");
        put('6', "MNO"); put('7', "PQRS"); put('8', "TUV"); put('9', "WXYZ");
    }};

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("Digits? ");
        String digits = console.nextLine().trim();
        List<String> words = listMnemonics(digits);
        System.out.println(words.size() + " mnemonics");
        System.out.println(words);
    }

    // post: returns all letter sequences for the digits
    public static List<String> listMnemonics(String digits) {
        List<String> words = new LinkedList<String>();
        listMnemonics(digits, "", words);
        return words;
    }

    private static void listMnemonics(String digits, String soFar, List<String> words) {
        if (digits.length() == 0) {
            words.add(soFar);
        } else {
            for (char letter : KEYS.get(digits.charAt(0)).toCharArray()) {
                listMnemonics(digits.substring(1), soFar + letter, words);
            }
        }
    }
}
