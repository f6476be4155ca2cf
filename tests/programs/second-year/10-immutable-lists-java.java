import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

// Week 4: recursive data definitions.
// A list is either Empty, or a Cons of an element and a list.
interface IList<T> {
  <R> R foldr(BiFunction<T, R, R> f, R base);

  IList<T> insert(T item, java.util.Comparator<T> order);

  default int length() {
    return this.foldr((x, n) -> n + 1, 0);
  }

  default <R> IList<R> map(Function<T, R> f) {
    return this.<IList<R>>foldr((x, acc) -> new Cons<>(f.apply(x), acc), new Empty<>());
  }

  default IList<T> filter(Predicate<T> keep) {
    return this.<IList<T>>foldr((x, acc) -> keep.test(x) ? new Cons<>(x, acc) : acc, new Empty<>());
  }

  // insertion sort
  default IList<T> sort(java.util.Comparator<T> order) {
    return this.<IList<T>>foldr((x, acc) -> acc.insert(x, order), new Empty<>());
  }
}

class Empty<T> implements IList<T> {
  public <R> R foldr(BiFunction<T, R, R> f, R base) { return base; }

  public IList<T> insert(T item, java.util.Comparator<T> order) { return new Cons<>(item, this); }

  public String toString() { return "nil"; }
}

class Cons<T> implements IList<T> {
  T first;
  IList<T> rest;

  Cons(T first, IList<T> rest) {
    this.first = first;
    this.rest = rest;
  }

  public <R> R foldr(BiFunction<T, R, R> f, R base) {
    return f.apply(this.first, this.rest.foldr(f, base));
  }

  public IList<T> insert(T item, java.util.Comparator<T> order) {
    if (order.compare(item, this.first) <= 0) {
      return new Cons<>(item, this);
    }
    else {
      return new Cons<>(this.first, this.rest.insert(item, order));
    }
  }

  public String toString() { return this.first + " :: " + this.rest; }
}

public class ImmutableLists {
  public static void main(String[] args) {
    IList<String> words = new Cons<>("queue", new Cons<>("heap", new Cons<>("set",
        new Cons<>("graph", new Cons<>("bag", new Empty<>())))));
    System.out.println(words);
    System.out.println(words.length());
    System.out.println(words.map(String::length));
    System.out.println(words.filter(w -> w.contains("a")));
    System.out.println(words.sort(String::compareTo));
  }
}
