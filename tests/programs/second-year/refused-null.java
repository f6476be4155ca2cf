import java.util.*;

public class Main {
  public static void main(String[] args) {
    Queue<String> q = new ArrayDeque<>();
    try { q.offer(null); System.out.println("added"); } catch (NullPointerException e) { System.out.println("refused"); }
    TreeMap<String, Integer> t = new TreeMap<>();
    try { t.put(null, 1); System.out.println("added"); } catch (NullPointerException e) { System.out.println("refused"); }
  }
}
