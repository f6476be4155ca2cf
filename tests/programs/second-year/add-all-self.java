import java.util.*;

public class Main {
  public static void main(String[] args) {
    List<Integer> l = new LinkedList<>(List.of(1, 2));
    l.addAll(0, l);
    System.out.println(l);
  }
}
