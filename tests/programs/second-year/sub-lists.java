import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
  static void p(Object x) {
    System.out.println(x);
  }
  static class S<T> implements Iterable<T> {
    List<T> l = new ArrayList<>();
    public Iterator<T> iterator() {
      return l.iterator();
    }
  }

  public static void main(String[] args) throws IOException {
    {
      List<Integer> l = new ArrayList<>(List.of(5, 4, 3, 2, 1));
      List<Integer> s = l.subList(1, 5), t = s.subList(1, 3);
      Collections.reverse(t);
      p(l);
      s.sort(null);
      p(l);
      s = l.subList(1, 5);
      t = s.subList(1, 3);
      p(t.set(0, 9));
      p(s);
      t.clear();
      p(s);
      p(l);
      p(t);
      l.subList(1, l.size()).clear();
      p(l);
      Integer[] a = {2, 1};
      Collections.swap(Arrays.asList(a).subList(0, 2), 0, 1);
      p(a[0]);
      try {
        List.of(1).subList(0, 1).set(0, 2);
      } catch (UnsupportedOperationException e) {
        p("fixed");
      }
    }
    {
      S<Integer> s = new S<>();
      s.l.add(1);
      p(StreamSupport.stream(s.spliterator(), false).map(x -> x + 1).toList());
    }
    {
      Map<Integer, Integer> m = new HashMap<>(2, 0.75f);
      m.put(3, 2);
      m.put(4, 2);
      p(m);
      p("ab".codePoints().sum());
      p(Float.MIN_VALUE);
      p(Float.POSITIVE_INFINITY);
      p(Short.MIN_VALUE + Byte.MIN_VALUE + Long.BYTES);
      p(new BufferedReader(new InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8))
              .readLine());
    }
  }
}
