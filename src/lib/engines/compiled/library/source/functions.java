// java.util.function, Comparator, Optional and Throwable.

interface Runnable { void run(); }
interface Supplier<T> { T get(); }
interface IntSupplier { int getAsInt(); }
interface BooleanSupplier { boolean getAsBoolean(); }
interface DoubleSupplier { double getAsDouble(); }
interface Callable<T> { T call(); }
interface Consumer<T> {
  void accept(T x);
  default Consumer<T> andThen(Consumer<T> next) { return x -> { accept(x); next.accept(x); }; }
}
interface LongConsumer { void accept(long x); }
interface DoubleConsumer { void accept(double x); }
interface ObjIntConsumer<T> { void accept(T a, int b); }
interface IntConsumer { void accept(int x); }
interface BiConsumer<T, U> { void accept(T a, U b); }
interface Function<T, R> {
  R apply(T x);
  default <V> Function<T, V> andThen(Function<R, V> next) { return x -> next.apply(apply(x)); }
  default <V> Function<V, R> compose(Function<V, T> first) { return x -> apply(first.apply(x)); }
  static <T> Function<T, T> identity() { return x -> x; }
}
interface UnaryOperator<T> extends Function<T, T> { static <T> UnaryOperator<T> identity() { return x -> x; } }
interface BiFunction<T, U, R> {
  R apply(T a, U b);
  default <V> BiFunction<T, U, V> andThen(Function<R, V> next) { return (a, b) -> next.apply(apply(a, b)); }
}
interface BinaryOperator<T> extends BiFunction<T, T, T> {
  static <T> BinaryOperator<T> maxBy(Comparator<T> by) { return (a, b) -> by.compare(a, b) >= 0 ? a : b; }
  static <T> BinaryOperator<T> minBy(Comparator<T> by) { return (a, b) -> by.compare(a, b) <= 0 ? a : b; }
}
interface DoubleFunction<R> { R apply(double x); }
interface DoublePredicate { boolean test(double x); }
interface ToDoubleBiFunction<T, U> { double applyAsDouble(T a, U b); }
interface IntFunction<R> { R apply(int x); }
interface ToIntFunction<T> { int applyAsInt(T x); }
interface ToLongFunction<T> { long applyAsLong(T x); }
interface ToDoubleFunction<T> { double applyAsDouble(T x); }
interface LongFunction<R> { R apply(long x); }
interface IntToLongFunction { long applyAsLong(int x); }
interface IntToDoubleFunction { double applyAsDouble(int x); }
interface ToIntBiFunction<T, U> { int applyAsInt(T a, U b); }
interface LongSupplier { long getAsLong(); }
interface LongPredicate { boolean test(long x); }
interface IntUnaryOperator {
  int applyAsInt(int x);
  default IntUnaryOperator andThen(IntUnaryOperator next) { return x -> next.applyAsInt(applyAsInt(x)); }
  default IntUnaryOperator compose(IntUnaryOperator first) { return first.andThen(this); }
  static IntUnaryOperator identity() { return x -> x; }
}
interface LongUnaryOperator { long applyAsLong(long x); }
interface DoubleUnaryOperator { double applyAsDouble(double x); }
interface IntBinaryOperator { int applyAsInt(int a, int b); }
interface LongBinaryOperator { long applyAsLong(long a, long b); }
interface DoubleBinaryOperator { double applyAsDouble(double a, double b); }
interface IntPredicate {
  boolean test(int x);
  default IntPredicate negate() { return x -> !test(x); }
  default IntPredicate and(IntPredicate other) { return x -> test(x) && other.test(x); }
  default IntPredicate or(IntPredicate other) { return x -> test(x) || other.test(x); }
}
interface BiPredicate<T, U> { boolean test(T a, U b); }
interface Predicate<T> {
  boolean test(T x);
  default Predicate<T> negate() { return x -> !test(x); }
  default Predicate<T> and(Predicate<T> other) { return x -> test(x) && other.test(x); }
  default Predicate<T> or(Predicate<T> other) { return x -> test(x) || other.test(x); }
  static <T> Predicate<T> not(Predicate<T> f) { return f.negate(); }
}
interface Comparator<T> {
  int compare(T a, T b);
  default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
  default Comparator<T> thenComparing(Comparator<T> next) {
    return (a, b) -> { int order = compare(a, b); return order != 0 ? order : next.compare(a, b); };
  }
  default Comparator<T> thenComparing(Function<T, ?> key) { return thenComparing(comparing(key)); }
  default <U> Comparator<T> thenComparing(Function<T, U> key, Comparator<U> by) { return thenComparing(comparing(key, by)); }
  default Comparator<T> thenComparingInt(ToIntFunction<T> key) { return thenComparing(comparingInt(key)); }
  default Comparator<T> thenComparingLong(ToLongFunction<T> key) { return thenComparing(comparingLong(key)); }
  default Comparator<T> thenComparingDouble(ToDoubleFunction<T> key) { return thenComparing(comparingDouble(key)); }
  static <T> Comparator<T> nullsFirst(Comparator<T> by) { return (a, b) -> a == null || b == null ? Boolean.compare(b == null, a == null) : by.compare(a, b); }
  static <T> Comparator<T> naturalOrder() { return (a, b) -> a.compareTo(b); }
  static <T> Comparator<T> reverseOrder() { return (a, b) -> b.compareTo(a); }
  static <T, U> Comparator<T> comparing(Function<T, U> key, Comparator<U> by) { return (a, b) -> by.compare(key.apply(a), key.apply(b)); }
  static <T> Comparator<T> comparing(Function<T, ?> key) { return comparing(key, naturalOrder()); }
  static <T> Comparator<T> comparingInt(ToIntFunction<T> key) { return comparing(x -> key.applyAsInt(x)); }
  static <T> Comparator<T> comparingLong(ToLongFunction<T> key) { return comparing(x -> key.applyAsLong(x)); }
  static <T> Comparator<T> comparingDouble(ToDoubleFunction<T> key) { return comparing(x -> key.applyAsDouble(x)); }
  static <T> Comparator<T> nullsLast(Comparator<T> by) { return (a, b) -> a == null || b == null ? Boolean.compare(a == null, b == null) : by.compare(a, b); }
}
class Optional<T> {
  T value;
  Optional(T value) { this.value = value; }
  static <T> Optional<T> empty() { return new Optional<>(null); }
  static <T> Optional<T> of(T value) { return new Optional<>(Objects.requireNonNull(value)); }
  static <T> Optional<T> ofNullable(T value) { return new Optional<>(value); }
  boolean isPresent() { return value != null; }
  boolean isEmpty() { return value == null; }
  T orElseThrow(Supplier<Throwable> error) { if (value == null) throw error.get(); return value; }
  T orElseThrow() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
  T get() { return orElseThrow(); }
  int getAsInt() { return get(); }
  long getAsLong() { return get(); }
  double getAsDouble() { return get(); }
  T orElse(T other) { return value != null ? value : other; }
  T orElseGet(Supplier<T> other) { return value != null ? value : other.get(); }
  Optional<T> or(Supplier<Optional<T>> other) { return value != null ? this : other.get(); }
  Optional<T> filter(Predicate<T> f) { return value != null && f.test(value) ? this : empty(); }
  <R> Optional<R> map(Function<T, R> f) { return value == null ? empty() : ofNullable(f.apply(value)); }
  <R> Optional<R> flatMap(Function<T, Optional<R>> f) { return value == null ? empty() : f.apply(value); }
  Stream<T> stream() { return value == null ? Stream.empty() : Stream.of(value); }
  void ifPresent(Consumer<T> f) { if (value != null) f.accept(value); }
  void ifPresentOrElse(Consumer<T> f, Runnable other) { if (value != null) f.accept(value); else other.run(); }
  boolean equals(Object other) { return other instanceof Optional that && getClass() == that.getClass() && $equal(value, that.value); }
  String toString() { return $name() + (value == null ? ".empty" : "[" + value + "]"); }
  String $name() { return "Optional"; }
  int hashCode() { return $hash(value); }
}
class OptionalInt extends Optional<int> {
  OptionalInt(Integer value) { super(value); }
  static OptionalInt empty() { return new OptionalInt(null); }
  static OptionalInt of(int value) { return new OptionalInt(value); }
  String $name() { return "OptionalInt"; }
}
class OptionalLong extends Optional<Long> {
  OptionalLong(Long value) { super(value); }
  static OptionalLong empty() { return new OptionalLong(null); }
  static OptionalLong of(long value) { return new OptionalLong(value); }
  long orElse(long other) { return value != null ? value : other; }
  String $name() { return "OptionalLong"; }
}
class OptionalDouble extends Optional<Double> {
  OptionalDouble(Double value) { super(value); }
  static OptionalDouble of(double value) { return new OptionalDouble(value); }
  double orElse(double other) { return value != null ? value : other; }
  String $name() { return "OptionalDouble"; }
  static OptionalDouble empty() { return new OptionalDouble(null); }
}
class Objects {
  static int hash(Object... values) { return Arrays.hashCode(values); }
  static <T> T requireNonNullElse(T x, T other) { return x != null ? x : other; }
  static String toString(Object x, String other) { return x != null ? x.toString() : other; }
  static boolean isNull(Object x) { return x == null; }
  static boolean nonNull(Object x) { return x != null; }
  static <T> T requireNonNull(T x) { return requireNonNull(x, (String) null); }
  static <T> T requireNonNull(T x, String message) { if (x == null) throw new NullPointerException(message); return x; }
  static <T> T requireNonNull(T x, Supplier<String> message) { return x != null ? x : requireNonNull(x, message.get()); }
  static <T> T requireNonNullElseGet(T x, Supplier<T> other) { return x != null ? x : other.get(); }
  static <T> int compare(T a, T b, Comparator<T> by) { return by.compare(a, b); }
  static int checkIndex(int at, int length) {
    if (at < 0 || at >= length) throw new IndexOutOfBoundsException("Index " + at + " out of bounds for length " + length);
    return at;
  }
}
class Throwable {
  String message;
  Throwable cause;
  Throwable() {}
  Throwable(String message) { this.message = message; }
  Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
  String getMessage() { return $message(this); }
  Throwable getCause() { return cause; }
  String toString() { return getClass().getName() + (getMessage() == null ? "" : ": " + getMessage()); }
  void printStackTrace() { System.err.println($describe(this)); }
  String getLocalizedMessage() { return getMessage(); }
  Throwable initCause(Throwable cause) { this.cause = cause; return this; }
}
// Only the thread that a judge's solution starts to get a larger stack.
class Thread {
  Runnable work;
  Thread(Object group, Runnable work, String name, long stack) { this.work = work; }
  void start() { work.run(); }
  void join() {}
}
class $System {
  static String getProperty(String name) {
    if (!name.matches("line.separator|ONLINE_JUDGE")) $refuse("the property " + name);
    return name.startsWith("line") ? "\n" : null;
  }
  static void gc() {}
}
