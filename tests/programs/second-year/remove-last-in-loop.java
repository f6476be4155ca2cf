import java.util.*;

public class Main {
  public static void main(String[] args) {
    Queue<Integer> q = new LinkedList<>(List.of(1, 2, 3));
    for (Integer x : q) if (x == 3) q.remove(x);
    System.out.println(q);
    Set<Integer> s = new TreeSet<>(List.of(1, 2, 3));
    for (int k : s) if (k == 3) s.remove(k);
    System.out.println(s);
  }
}
