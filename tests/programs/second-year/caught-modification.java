import java.util.*;

public class Main {
  public static void main(String[] args) {
    List<Integer> l = new ArrayList<>(List.of(1, 2, 3));
    try { for (Integer i : l) if (i == 1) l.remove(i); } catch (ConcurrentModificationException e) { System.out.println("caught"); }
  }
}
