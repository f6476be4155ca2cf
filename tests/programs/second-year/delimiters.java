import java.util.*;
public class Main {
  static void p(Object x) {
    System.out.println(x);
  }
  public static void main(String[] args) throws Exception {
    Scanner s = new Scanner("1,2, 3").useDelimiter(",\\s*");
    while (s.hasNextInt()) p(s.nextInt());
    s = new Scanner(",a,,b,").useDelimiter(",");
    while (s.hasNext()) p("[" + s.next() + "]");
    p(new Scanner("a b\nc").useDelimiter("\\A").next());
    p(new Scanner("a b\n").useDelimiter("\\Z").next());
    s = new Scanner("ab").useDelimiter("");
    while (s.hasNext()) p(s.next());
  }
}
