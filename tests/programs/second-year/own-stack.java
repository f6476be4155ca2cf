import java.util.*;

public class Main {
  static class Stack<T> { java.util.Stack<T> s = new java.util.Stack<>(); void push(T t) { s.push(t); } }
  public static void main(String[] args) {
    Stack<Integer> s = new Stack<>();
    s.push(1);
    System.out.println(s.s);
  }
}
