import java.io.*;
import java.util.*;

public class Promised {
  interface Bag<T> extends Iterable<T>, Comparable<Bag<T>> { int size(); }
  record Pair(String name, int size) implements Bag<String> {
    public Iterator<String> iterator() { return List.of(name, name).iterator(); }
    public int compareTo(Bag<String> other) { return size - other.size(); }
    static int byName(Pair a, Pair b) { return b.name.compareTo(a.name); }
  }
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    Bag<String> bag = new Pair("a", 2);
    bag.forEach(out::print);
    for (String each : bag) out.print(each);
    out.println(bag.iterator().next() + bag.compareTo(new Pair("b", 5)));
    List<Pair> pairs = new ArrayList<>(List.of(new Pair("b", 1), new Pair("a", 1), new Pair("c", 0)));
    pairs.sort(Comparator.comparingInt(Pair::size).thenComparing(Pair::name));
    out.println(pairs);
    pairs.sort(Comparator.comparingInt(Pair::size).thenComparing(Pair::byName));
    out.println(pairs);
    Stack<Integer> pile = new Stack<>();
    pile.addAll(List.of(4, 5, 6));
    out.println(pile.search(4) + " " + pile.search(9));
    out.flush();
  }
}
