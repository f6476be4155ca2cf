import java.util.*;

public class Main {
  static class Bag implements Iterable<Integer> {
    class Iterator implements java.util.Iterator<Integer> {
      int i;
      public boolean hasNext() { return i < 2; }
      public Integer next() { return i++; }
    }
    public java.util.Iterator<Integer> iterator() { return new Iterator(); }
  }
  public static void main(String[] args) {
    for (int x : new Bag()) System.out.println(x);
  }
}
