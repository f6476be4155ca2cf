import java.math.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class Main {
  static void p(Object x) {
    System.out.println(x);
  }
  enum C { A, B }
  record R(int a, double d, String s, int[] z) {}
  record Q(int a, char c, boolean b, long l) {}

  public static void main(String[] args) {
    {
      List<Integer> l = new ArrayList<>(List.of(3, 1, 2));
      List<Integer> s = l.subList(0, 2);
      l.set(0, 9);
      p(s);
      p(s.contains(9));
      p(new ArrayList<>(s));
    }
    {
      Map<Integer, Integer> m = new TreeMap<>(Map.of(1, 1));
      Collection<Integer> v = m.values();
      m.put(1, 5);
      p(v);
    }
    {
      List<Integer> l = new ArrayList<>();
      List<Integer> u = Collections.unmodifiableList(l);
      l.add(1);
      p(u);
      Integer[] a = {2, 1};
      Collections.sort(Arrays.asList(a));
      p(a[0]);
    }
    {
      LinkedHashMap<Integer, Integer> m = new LinkedHashMap<>();
      m.put(2, 1);
      m.put(1, 1);
      m.put(2, 3);
      p(m);
      m.remove(2);
      m.put(2, 2);
      p(m);
      m.keySet().remove(1);
      p(m);
      m.entrySet().removeIf(e -> true);
      p(m);
    }
    {
      Set<Double> s = new HashSet<>(List.of(0.0, -0.0, 1.5));
      p(s.size());
      Set<Long> t = new HashSet<>(List.of(1L));
      p(t.contains(1));
      Map<Character, Integer> m = new HashMap<>();
      m.put('a', 1);
      p(m.get(97));
      p(new ArrayList<>(List.of(1L)).indexOf(1));
    }
    {
      Set<List<Integer>> s = new HashSet<>();
      List<Integer> l = new ArrayList<>(List.of(1));
      s.add(l);
      l.add(2);
      p(s.contains(l));
      s.add(l);
      p(s.size());
    }
    {
      TreeSet<String> s = new TreeSet<>(Comparator.comparing(String::length));
      s.addAll(List.of("a", "b", "cc"));
      p(s);
      p(s.contains("z"));
      p(new TreeSet<>(s).first());
      p(new PriorityQueue<>(s).peek());
      TreeSet<Integer> r = new TreeSet<>(Comparator.reverseOrder());
      r.addAll(List.of(1, 2));
      Collection<Integer> c = r;
      p(new TreeSet<>(c));
      p(new TreeSet<>(r));
    }
    {
      PriorityQueue<Integer> q = new PriorityQueue<>(Comparator.reverseOrder());
      q.addAll(List.of(1, 2, 3));
      p(new TreeSet<>(q));
      p(new PriorityQueue<>(q).peek());
      p(new ArrayList<>(q));
    }
    {
      p(String.format("%.2f %.0f %.1f %5.2e %s %s %s", 1.005, 0.5, 0.25f, 0.0, 1.0E7, 0.001, 1e-4f));
      p(String.format("%b %b %c %5s %.2s", "x", null, 97, null, null));
      p(100.0f / 3);
      p((double) 0.1f);
      p(1234567.125f);
      p((char) 65 + "" + (char) ('a' + 1) + 1 + 2);
    }
    {
      Integer a = 127, b = 127;
      p(a == b);
      Long c = 5L;
      p(c.equals(5));
      p(c == 5);
      Integer n = null;
      try {
        int x = n;
      } catch (NullPointerException e) {
        p("npe");
      }
      Object o = true ? 1 : 2.0;
      p(o);
      char ch = 'a';
      p(true ? ch : 0);
      int i = 0;
      p(true ? ch : i);
      byte y = 127;
      y++;
      p(y);
      p(1 << 35);
      p(-8 >>> 28);
      p(5 % -3);
      p((long) -1e30);
    }
    {
      int[][] g = {{1}, {2}};
      int[][] c = g.clone();
      c[0][0] = 9;
      p(g[0][0]);
      int[][] f = new int[2][];
      Arrays.fill(f, new int[1]);
      f[0][0] = 4;
      p(f[1][0]);
      p(Arrays.equals(g, new int[][] {{9}, {2}}));
      p(List.of(g[0]).contains(new int[] {9}));
      p(Arrays.toString(Arrays.copyOfRange(g[0], 1, 3)));
      List<List<Integer>> l = Collections.nCopies(2, new ArrayList<>());
      l.get(0).add(1);
      p(l);
    }
    {
      p(Stream.of(3, 1, 2).peek(x -> System.out.print(x)).sorted().findFirst().get());
      p(Stream.of(1, 2).map(x -> null).count());
      p(Stream.of("a", "bb", "c").collect(Collectors.groupingBy(String::length, Collectors.counting())));
      p(IntStream.of().average());
      p(IntStream.of(Integer.MAX_VALUE, 1).sum());
      p(IntStream.of(Integer.MAX_VALUE, 1).average());
      p(Stream.of(1, 2, 3).skip(1).limit(1).toList());
      p(Stream.of(1, null).reduce((x, y) -> x).get());
    }
    {
      try {
        Stream.of(1, 1).collect(Collectors.toMap(x -> x, x -> x));
      } catch (IllegalStateException e) {
        p(e.getMessage());
      }
    }
    {
      try {
        new LinkedList<Integer>().getFirst();
      } catch (Exception e) {
        p(e);
      }
      try {
        new Stack<Integer>().pop();
      } catch (Exception e) {
        p(e);
      }
      try {
        "a".substring(2);
      } catch (Exception e) {
        p(e);
      }
      try {
        int[] a = new int[-1];
      } catch (Exception e) {
        p(e);
      }
      try {
        Integer.parseInt("");
      } catch (Exception e) {
        p(e);
      }
      try {
        List.of(1).get(2);
      } catch (IndexOutOfBoundsException e) {
        p("i");
      }
      try {
        new ArrayList<>(List.of(1)).subList(1, 0);
      } catch (Exception e) {
        p(e);
      }
    }
    {
      p(new Q(1, 'c', true, 2));
      p(new Q(1, 'c', true, 2).hashCode());
      p(new R(1, 0.0, null, null).equals(new R(1, -0.0, null, null)));
      p(C.valueOf("B").compareTo(C.A));
      try {
        C.valueOf("x");
      } catch (IllegalArgumentException e) {
        p(e.getMessage().length() > 0);
      }
    }
    {
      p(BigInteger.valueOf(-7).divide(BigInteger.TWO));
      p(BigInteger.valueOf(-7).shiftRight(1));
      p(BigInteger.ZERO.pow(0));
      p(BigInteger.TWO.pow(70).doubleValue());
      p(BigInteger.valueOf(-2).modPow(BigInteger.valueOf(3), BigInteger.valueOf(5)));
      p(new TreeSet<>(List.of(BigInteger.TEN, BigInteger.TWO)));
      p(new HashSet<>(List.of(BigInteger.TWO.pow(40), BigInteger.TEN, BigInteger.valueOf(-3))));
    }
    {
      Matcher m = Pattern.compile("a*").matcher("baac");
      while (m.find()) p(m.start() + "" + m.end());
      p("a1".replaceAll("(\\d)|(x)", "[$2$1]"));
      p("x".matches("\\w+?"));
      p("a\rb".matches("a.b"));
      p("[a]".replaceAll("[\\[\\]]", ""));
      p("a$b".split("\\$").length);
      p("a$b".split("[$]").length);
      p(Arrays.toString("1+2".split("(\\+)")));
    }
    {
      List<Integer> l = new ArrayList<>(List.of(4, 3, 2, 1));
      List<Integer> s = l.subList(1, 4), t = s.subList(1, 3);
      Collections.swap(l, 0, 3);
      p(t);
      Collections.reverse(l);
      p(s);
      for (int x : t) {
        l.set(3, 9);
        p(x);
      }
      Map<String, Integer> m = new HashMap<>();
      m.put("b", 1);
      m.put("a", 2);
      Collection<Integer> v = m.values();
      m.replaceAll((k, x) -> x * 2);
      p(v);
      m.merge("a", 1, Integer::sum);
      p(v.contains(5));
      v.removeIf(x -> x == 5);
      m.put("b", 0);
      p(v);
      p(m);
    }
    {
      TreeMap<Integer, Integer> m = new TreeMap<>(Comparator.reverseOrder());
      m.put(1, 1);
      m.put(2, 2);
      Map<Integer, Integer> n = m;
      p(new TreeMap<>(m));
      p(new TreeMap<>(n));
      p(new TreeSet<>(m.keySet()));
      p(new TreeMap<>(m.headMap(0)));
      p(new HashMap<>(m));
      p(new ArrayList<>(new TreeSet<>(m.values())));
      p(new TreeSet<>(new TreeSet<>(n.keySet()).descendingSet()));
    }
    {
      TreeMap<Integer, Integer> m = new TreeMap<>();
      m.put(1, 1);
      m.put(2, 2);
      SortedMap<Integer, Integer> h = m.headMap(2);
      m.put(1, 7);
      p(h);
    }
  }
}
