import java.util.ArrayList;

public class Permutations {

  // returns every ordering of the letters in word
  public static ArrayList<String> permutations(String word) {
    ArrayList<String> result = new ArrayList<String>();
    if (word.length() == 0) {
      result.add(word);
      return result;
    }
    for (int i = 0; i < word.length(); i++) {
      String shorter = word.substring(0, i) + word.substring(i + 1);
      for (String s : permutations(shorter)) {
        result.add(word.charAt(i) + s);
      }
    }
    return result;
  }

  public static void main(String[] args) {
    ArrayList<String> all = permutations("stop");
    for (int i = 0; i < all.size(); i++) {
      System.out.print(all.get(i) + (i % 6 == 5 ? "\n" : " "));
    }
    System.out.println(all.size() + " permutations");
  }
}
