import java.util.*;

public class Main {
  static class Node { }
  public static void main(String[] args) {
    try { new PriorityQueue<Node>().add(new Node()); System.out.println("added"); } catch (ClassCastException e) { System.out.println("not comparable"); }
    try { new TreeSet<Node>().add(new Node()); System.out.println("added"); } catch (ClassCastException e) { System.out.println("not comparable"); }
  }
}
