import java.util.*;

public class Main {
  public static void main(String[] args) {
    List<Integer> l = List.of(3, 1, 2);
    try { Collections.sort(l); System.out.println(l); } catch (UnsupportedOperationException e) { System.out.println("immutable"); }
    List<Integer> m = l.stream().toList();
    try { m.set(0, 9); System.out.println(m); } catch (UnsupportedOperationException e) { System.out.println("immutable"); }
  }
}
