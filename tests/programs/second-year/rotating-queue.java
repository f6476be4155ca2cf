import java.util.*;

public class Main {
  public static void main(String[] args) {
    Queue<Integer> q = new LinkedList<>(List.of(1, 2, 3));
    try { for (int x : q) { System.out.println(x); q.add(q.poll()); } } catch (ConcurrentModificationException e) { System.out.println("changed"); }
  }
}
