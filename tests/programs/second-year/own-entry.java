import java.util.*;

public class Main {
  static class Entry<K, V> { K key; V value; }
  public static void main(String[] args) {
    Map<Integer, Integer> m = new HashMap<>();
    m.put(1, 2);
    for (Map.Entry<Integer, Integer> e : m.entrySet()) System.out.println(e.getKey());
  }
}
