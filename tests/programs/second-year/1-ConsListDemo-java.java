import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

interface IList<T> {
    <R> IList<R> map(Function<T, R> f);
    IList<T> filter(Predicate<T> p);
    <R> R foldr(BiFunction<T, R, R> f, R base);
    default int length() { return foldr((x, n) -> n + 1, 0); }
}

class Empty<T> implements IList<T> {
    public <R> IList<R> map(Function<T, R> f) { return new Empty<>(); }
    public IList<T> filter(Predicate<T> p) { return this; }
    public <R> R foldr(BiFunction<T, R, R> f, R base) { return base; }
    public String toString() { return "nil"; }
}

class Cons<T> implements IList<T> {
    T first;
    IList<T> rest;

    Cons(T first, IList<T> rest) {
        this.first = first;
        this.rest = rest;
    }

    public <R> IList<R> map(Function<T, R> f) {
        return new Cons<>(f.apply(this.first), this.rest.map(f));
    }

    public IList<T> filter(Predicate<T> p) {
        return p.test(this.first) ? new Cons<>(this.first, this.rest.filter(p)) : this.rest.filter(p);
    }

    public <R> R foldr(BiFunction<T, R, R> f, R base) {
        return f.apply(this.first, this.rest.foldr(f, base));
    }

    public String toString() { return first + " :: " + rest; }
}

public class ConsListDemo {
    public static void main(String[] args) {
        IList<Integer> xs = new Empty<>();
        for (int i = 6; i >= 1; i--) xs = new Cons<>(i, xs);
        System.out.println(xs);
        IList<Integer> ys = xs.filter(x -> x % 2 == 0).map(x -> x * x);
        System.out.println(ys + " has length " + ys.length());
        System.out.println("sum " + ys.foldr(Integer::sum, 0));
    }
}
