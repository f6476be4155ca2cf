import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.logging.*;
import java.util.regex.*;
import java.util.stream.*;

public class Main {
  static void p(Object x) {
    System.out.println(x);
  }

  public static void main(String[] args) throws Exception {
    {
      p(Arrays.toString("a,,b,,".split(",")));
      p(Arrays.toString(",a".split(",")));
      p(Arrays.toString("abc".split("")));
      p(Arrays.toString(" a b".split("\\s+")));
      p(Arrays.toString("a1b".split("(?<=\\d)|(?=\\d)")));
      p(Arrays.toString("a b".split("\\s*")));
      p(Arrays.toString("abc".split("", 2)));
      p(Arrays.toString("abc".split("", -1)));
      p(Arrays.toString("a+b".split("\\b")));
    }
    {
      p("\u2003a ".strip().length());
      p("\u0001a".strip().length());
      p("\u00a0".isBlank());
      p("\u00a0a".stripLeading().length());
      p("a\u00a0b".split("\\s").length);
      p(Character.isWhitespace('\u3000'));
    }
    {
      p("a\n".matches("a$"));
      p("ab\n".replaceAll("b$", "c"));
      p("abc".replace("", "-"));
      p("abc".replaceAll("x*", "-"));
      p("abc".indexOf("", 9));
      p("abc".lastIndexOf('c', -1));
    }
    {
      p(Math.round(-2.5));
      p(Math.round(0.49999999999999994));
      p(Math.floorMod(-7, 3));
      p(Math.abs(Integer.MIN_VALUE));
      p(Math.max(-0.0, 0.0));
      p(Math.signum(-3));
      p((int) Double.NaN);
      p(Math.ceil(-0.5));
    }
    {
      p(Integer.parseInt("+5"));
      p(Integer.toString(-255, 16));
      p(Integer.toString(35, 36));
      p(Double.parseDouble("1d"));
      p(Double.parseDouble("NaN"));
      p(Double.parseDouble("-Infinity"));
    }
    {
      p(BigInteger.valueOf(8).shiftLeft(-1));
      p(BigInteger.valueOf(8).shiftRight(-1));
      p(BigInteger.valueOf(-7).mod(BigInteger.TWO));
      p(BigInteger.TEN.hashCode());
      p(String.format("%,d", BigInteger.TEN.pow(9)));
    }
    {
      p(IntStream.range(0, 5)
              .takeWhile(x -> x < 2)
              .boxed()
              .flatMap(x -> Stream.of(x, x).takeWhile(y -> y < 0))
              .count());
      p(Stream.of(1, 2).flatMap(x -> Stream.of(x, 9, x).takeWhile(y -> y < 5)).toList());
      p(Stream.concat(Stream.of(1, 9).takeWhile(x -> x < 5), Stream.of(3)).toList());
    }
    {
      p(Stream.of(1, 2).flatMap(x -> Stream.iterate(x, y -> y < 4, y -> y + 1)).toList());
      p(Stream.of(1, 2).flatMap(x -> Stream.iterate(x, y -> y + 1).limit(2)).toList());
    }
    {
      p(IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).count());
      p(LongStream.range(0, 5000000000L).limit(2).sum());
      p(Stream.of(1, 2).collect(Collectors.toList()).add(3));
    }
    { p(Stream.of("a", "b").flatMap(x -> x.equals("a") ? null : Stream.of(x)).toList()); }
    {
      Integer[] a = {1, 2};
      String[] s = {"x", "y", "z"};
      p(Arrays.toString(List.of("a").toArray(s)));
      p(Arrays.asList(new int[] {1}).size());
      p(List.of(1, 2).indexOf(2));
      p(Arrays.asList(a).contains(null));
    }
    {
      List<Integer> l = new ArrayList<>(List.of(1, 2, 3, 2));
      l.remove(Integer.valueOf(2));
      l.remove(0);
      p(l);
      l.removeIf(x -> {
        p(l.size());
        return true;
      });
      p(l);
    }
    {
      TreeMap<Integer, Integer> m = new TreeMap<>(Map.of(1, 1, 3, 3));
      Map.Entry<Integer, Integer> e = m.firstEntry();
      m.put(1, 7);
      p(e);
      p(m.headMap(3));
      p(m.descendingMap().firstKey());
      p(m.descendingMap().headMap(1));
    }
    {
      Map<String, Integer> m = new HashMap<>();
      m.put("a", null);
      p(m.getOrDefault("a", 1));
      p(m.computeIfAbsent("a", k -> null));
      p(m);
      p(m.putIfAbsent("a", 2));
      p(m.merge("a", 1, (a, b) -> null));
      p(m);
    }
    {
      LinkedList<Integer> l = new LinkedList<>(List.of(1, 2, 3));
      ListIterator<Integer> i = l.listIterator();
      i.next();
      i.add(9);
      p(i.previous());
      i.set(8);
      p(l);
      p(i.previousIndex());
    }
    {
      Iterator<Integer> i = new ArrayList<>(List.of(1)).iterator();
      i.next();
      try {
        i.next();
      } catch (NoSuchElementException e) {
        p(i.hasNext());
      }
    }
    {
      p(Set.of(1).equals(new TreeSet<>(List.of(1))));
      p(List.of(1).equals(new LinkedList<>(List.of(1))));
      p(new ArrayDeque<>(List.of(1)).equals(new ArrayDeque<>(List.of(1))));
      p(new StringBuilder("a").equals(new StringBuilder("a")));
      p(Long.valueOf(1).equals(1));
      p(Map.of(1, 2).hashCode());
    }
    {
      p(Collections.max(List.of("b", "aa"), Comparator.comparing(String::length)));
      p(Collections.min(List.of("b", "c"), Comparator.comparing(String::length)));
      p(Comparator.<Integer>reverseOrder().compare(1, 5));
      p(Comparator.<String>naturalOrder().compare("a", "e"));
    }
    {
      StringTokenizer t = new StringTokenizer("a b");
      t.nextToken();
      t.nextToken();
      try {
        t.nextToken();
      } catch (NoSuchElementException e) {
        p(e.getMessage());
      }
    }
    {
      Scanner s = new Scanner("1,000 +1.5 x\r\ny\r\n");
      p(s.nextInt());
      p(s.next());
      p(s.nextLine().length());
      p(s.nextLine().length());
    }
    {
      Scanner s = new Scanner("+1 2");
      p(s.next());
    }
    {
      p(new java.text.DecimalFormat("0.00").format(-0.001));
      p(new java.text.DecimalFormat("#.##").format(0.5));
      p(new java.text.DecimalFormat("#.00").format(0.5));
      p(new java.text.DecimalFormat("0.0").format(-0.0));
      p(new java.text.DecimalFormat("0.0").format(1 / 0.0).length());
    }
    {
      p(Optional.of(1).equals(OptionalInt.of(1)));
      p(Objects.hash());
      p(Objects.toString(null));
      p(String.valueOf((Object) null));
      p(String.join("-", new ArrayList<String>()));
    }
    {
      p(Arrays.binarySearch(new char[] {'a', 'c'}, 'b'));
      p(Arrays.binarySearch(new int[] {1, 99}, 'c'));
      p(Arrays.equals(new double[] {0.0}, new double[] {-0.0}));
      p(Arrays.hashCode(new long[] {-1}));
      p(Arrays.deepToString(new int[][] {null, {1}}));
    }
    {
      PriorityQueue<Integer> q = new PriorityQueue<>(List.of(5, 3, 8, 1, 9, 2));
      q.remove(3);
      p(q);
      Iterator<Integer> i = q.iterator();
      while (i.hasNext())
        if (i.next() == 5)
          i.remove();
      p(q);
    }
    {
      Stack<Integer> s = new Stack<>();
      s.push(1);
      s.push(2);
      p(s.search(1));
      p(s);
      Deque<Integer> d = new ArrayDeque<>();
      d.push(1);
      d.push(2);
      p(d);
      p(new ArrayList<>(d));
      p(d.stream().toList());
    }
    {
      p(new StringBuilder("abc").replace(1, 9, "x"));
      p(new StringBuilder("abc").delete(1, 9));
      p(new StringBuilder('a').length());
      p(new StringBuilder().append(1.0f / 3).append('a' + 1).append((String) null));
    }
  }
}
