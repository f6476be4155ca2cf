import java.util.*;
import java.util.stream.*;

public class Erasure {
  static class Bag<T> {
    T[] items = (T[]) new Object[] {"a"};
    T[] all() { return items; }
    T first() { return items[0]; }
  }
  static <T> T[] same(T[] items) { return items; }
  static abstract class Early { Early() { show(); } abstract void show(); }
  static class Late extends Early {
    final int constant = 2 * 3;
    final String text = "t";
    final int worked = Math.abs(-4);
    final Integer boxed = 5;
    int plain = 7;
    void show() { System.out.println(constant + text + worked + boxed + plain); }
  }
  static void attempt(Runnable job) {
    try { job.run(); System.out.println("fine"); } catch (ClassCastException e) { System.out.println("cast"); }
  }
  public static void main(String[] args) {
    Bag<String> bag = new Bag<>();
    attempt(() -> { String[] all = bag.all(); });
    attempt(() -> { String[] all = bag.items; });
    attempt(() -> { String one = bag.all()[0]; });
    attempt(() -> { Object[] all = bag.all(); String one = bag.first(); });
    attempt(() -> { String[] all = same(new String[] {"b"}); });
    attempt(() -> System.out.println(Arrays.toString(bag.all())));
    new Late().show();

    List<Integer> list = List.of(3, 1, 2);
    System.out.println(list.stream().peek(System.out::print).count());
    System.out.println(list.stream().map(x -> { System.out.print(x); return x; }).sorted().skip(1).limit(5).count());
    System.out.println(list.stream().peek(System.out::print).filter(x -> x > 1).count());
    System.out.println(IntStream.range(0, 4).peek(System.out::print).boxed().count());

    int start = args.length + 9;
    class Counter { int get() { return start; } }
    class Double extends Counter { int get() { return 2 * super.get(); } Counter next() { return new Counter(); } }
    Runnable later = () -> System.out.println(new Double().get() + new Double().next().get());
    later.run();
  }
}
