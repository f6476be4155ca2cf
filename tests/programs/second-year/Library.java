import java.io.*;
import java.math.BigInteger;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
public class Library {
  record Point(int x, double y) implements Comparable<Point> { public int compareTo(Point o) { return x - o.x; } }
  enum Op { ADD("+") { int on(int a, int b) { return a + b; } }; final String sign; Op(String s) { sign = s; } abstract int on(int a, int b); }
  sealed interface Expr permits Num, Sum {}
  record Num(int n) implements Expr {}
  record Sum(Expr a, Expr b) implements Expr {}
  static int eval(Expr e) { return e instanceof Sum s ? Op.ADD.on(eval(s.a()), eval(s.b())) : ((Num) e).n(); }
  static class Bag<T extends Comparable<T>> implements Iterable<T> {
    class Node { T item; Node next = first; }
    Node first;
    void add(T item) { Node node = new Node(); node.item = item; first = node; }
    public Iterator<T> iterator() { return new Iterator<>() { Node at = first; public boolean hasNext() { return at != null; } public T next() { T item = at.item; at = at.next; return item; } }; }
  }
  static class Full extends RuntimeException { Full(String m) { super(m); } }
  public static void main(String[] args) {
    Map<String, Integer> counts = new HashMap<>(); Set<Point> points = new HashSet<>();
    for (int i = 0; i < 40; i++) { counts.merge("w" + i * i % 31, 1, Integer::sum); points.add(new Point(i * 5 % 7, i % 2)); }
    counts.keySet().removeIf(k -> k.endsWith("1"));
    System.out.println(counts + " " + points);
    PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.<int[]>comparingInt(a -> a[0]).reversed());
    for (int i = 0; i < 9; i++) queue.add(new int[] {i % 3, i});
    while (!queue.isEmpty()) System.out.print(queue.poll()[1]);
    TreeMap<Integer, Character> tree = new TreeMap<>(Map.of(1, 'a', 5, 'b', 9, 'c'));
    System.out.println(tree.floorKey(6) + " " + tree.headMap(9) + tree.descendingMap() + new PriorityQueue<>(List.of(5, 3, 4, 1)));
    List<Double> reals = new ArrayList<>(Arrays.asList(2.0, 0.5)); Collections.sort(reals);
    Bag<Character> bag = new Bag<>(); bag.add('x'); bag.add('y'); for (char c : bag) System.out.print(c + 1 + " ");
    Function<Integer, Integer> twice = x -> 2 * x; Object o = reals.get(0);
    String kind = switch (Op.valueOf("ADD")) { case ADD -> { yield Op.ADD.sign; } };
    System.out.println(kind + o + twice.andThen(twice).apply(eval(new Sum(new Num(1), new Num(2)))) + new Random(3).nextInt(100));
    System.out.println(IntStream.rangeClosed(1, 5).map(i -> i * i).sum() + Stream.of("bb", "a", "cc").collect(Collectors.groupingBy(String::length, Collectors.counting())).toString());
    System.out.println(Integer.parseInt("-ff", 16) + " " + BigInteger.TEN.pow(20).gcd(BigInteger.valueOf(48)) + Optional.of(2).map(twice));
    try { throw new Full("no room"); } catch (IllegalStateException | Full e) { System.out.println(e); }
    PrintWriter out = new PrintWriter(System.out, true); out.println("shown"); out.print("never\n");
  }
}
