import java.util.function.*;

public class ConsList {
    record Cons<T>(T head, Cons<T> tail) {}

    static Cons<Integer> range(int lo, int hi) {
        return lo > hi ? null : new Cons<>(lo, range(lo + 1, hi));
    }

    static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
        if (xs == null) return null;
        return new Cons<>(f.apply(xs.head()), map(xs.tail(), f));
    }

    static <T, A> A fold(Cons<T> xs, A acc, BiFunction<A, T, A> f) {
        if (xs == null) return acc;
        return fold(xs.tail(), f.apply(acc, xs.head()), f);
    }

    public static void main(String[] args) {
        Cons<Integer> squares = map(range(1, 5), x -> x * x);
        System.out.println(fold(squares, "squares:", (s, x) -> s + " " + x));
        int total = fold(squares, 0, Integer::sum);
        System.out.println("total: " + total);
    }
}
