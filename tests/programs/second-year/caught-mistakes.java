import java.util.*;

public class CaughtMistakes {
  static class Queue {}
  static class Comparator {}

  static void attempt(Runnable action) {
    try {
      action.run();
    } catch (ClassCastException error) {
      System.out.println("bad cast");
    } catch (RuntimeException error) {
      System.out.println(error);
    }
  }

  public static void main(String[] args) {
    Object one = 1;
    attempt(() -> System.out.println((int) one + " " + (double) one));
    attempt(() -> new LinkedList<Integer>().get(0));
    attempt(() -> new Stack<Integer>().get(0));
    attempt(() -> Arrays.asList(1, 2).get(2));
    attempt(() -> new StringBuilder("ab").deleteCharAt(2));
    attempt(() -> Double.parseDouble(""));
    attempt(() -> new PriorityQueue<Integer>(0));
    attempt(() -> new ArrayList<Integer>(-1));
    attempt(() -> Set.of(1, 1, 2));
    attempt(() -> Map.of(1, 1, 1, 2));

    java.util.Queue<Integer> heap = new java.util.PriorityQueue<>(List.of(1, 3, 2, 9, 8, 7, 6));
    heap.removeIf(x -> x % 3 == 0);
    List<Integer> some = java.util.Arrays.asList(3, 1, 2);
    some.sort(java.util.Comparator.reverseOrder());
    int[][] rows = {{1}, {2}};
    int[][] copy = Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
    rows[0][0] = 5;
    System.out.println(heap + " " + some + " " + Arrays.deepToString(copy));
    System.out.println("a1b2".replaceAll("([a-z])(\\d)", "$2$1$0") + "banana".lastIndexOf("an", 2));
    System.out.println((int) (Math.log(243) / Math.log(3)) + " " + Math.pow(10, -4) + " " + Math.pow(1.05, 10));
  }
}
