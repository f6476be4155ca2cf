// java.util.function, Comparator, Optional and Throwable.

interface Runnable { void run(); }
interface Supplier<T> { T get(); }
interface IntSupplier { int getAsInt(); }
interface BooleanSupplier { boolean getAsBoolean(); }
interface Consumer<T> { void accept(T x); }
interface IntConsumer { void accept(int x); }
interface BiConsumer<T, U> { void accept(T a, U b); }
interface Function<T, R> {
  R apply(T x);
  default <V> Function<T, V> andThen(Function<R, V> next) { return x -> next.apply(apply(x)); }
  default <V> Function<V, R> compose(Function<V, T> first) { return x -> apply(first.apply(x)); }
  static <T> Function<T, T> identity() { return x -> x; }
}
interface UnaryOperator<T> extends Function<T, T> {}
interface BiFunction<T, U, R> { R apply(T a, U b); }
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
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
interface IntUnaryOperator { int applyAsInt(int x); }
interface LongUnaryOperator { long applyAsLong(long x); }
interface DoubleUnaryOperator { double applyAsDouble(double x); }
interface IntBinaryOperator { int applyAsInt(int a, int b); }
interface LongBinaryOperator { long applyAsLong(long a, long b); }
interface DoubleBinaryOperator { double applyAsDouble(double a, double b); }
interface IntPredicate { boolean test(int x); }
interface BiPredicate<T, U> { boolean test(T a, U b); }
interface Predicate<T> {
  boolean test(T x);
  default Predicate<T> negate() { return x -> !test(x); }
  default Predicate<T> and(Predicate<T> other) { return x -> test(x) && other.test(x); }
  default Predicate<T> or(Predicate<T> other) { return x -> test(x) || other.test(x); }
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
  boolean equals(Object other) { return other instanceof Optional that && $equal(value, that.value); }
  String toString() { return $name() + (value == null ? ".empty" : "[" + value + "]"); }
  String $name() { return "Optional"; }
}
class OptionalInt extends Optional<int> {
  OptionalInt(Integer value) { super(value); }
  static OptionalInt empty() { return new OptionalInt(null); }
  static OptionalInt of(int value) { return new OptionalInt(value); }
  String $name() { return "OptionalInt"; }
}
class OptionalDouble extends Optional<Double> {
  OptionalDouble(Double value) { super(value); }
  static OptionalDouble of(double value) { return new OptionalDouble(value); }
  double orElse(double other) { return value != null ? value : other; }
  String $name() { return "OptionalDouble"; }
}
class Objects {
  static int hash(Object... values) { return Arrays.hashCode(values); }
  static <T> T requireNonNullElse(T x, T other) { return x != null ? x : other; }
  static String toString(Object x, String other) { return x != null ? x.toString() : other; }
  static boolean isNull(Object x) { return x == null; }
  static boolean nonNull(Object x) { return x != null; }
  static <T> T requireNonNull(T x) { return requireNonNull(x, null); }
  static <T> T requireNonNull(T x, String message) { if (x == null) throw new NullPointerException(message); return x; }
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
}
class Random {
  long seed;
  Random() { this($clock() * 1000003 + 7919 * Math.$made++); }
  Random(long value) { setSeed(value); }
  void setSeed(long value) { seed = value ^ 25214903917L; }
  int next(int bits) { return (int) ((seed = (seed * 25214903917L + 11) & (1L << 48) - 1) >> 48 - bits); }
  int nextInt() { return next(32); }
  int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    int x = next(31);
    if ((bound & bound - 1) == 0) return (int) ((long) bound * x >> 31);
    while (x - x % bound + (bound - 1) < 0) x = next(31);
    return x % bound;
  }
  int nextInt(int from, int to) {
    if (from >= to) throw new IllegalArgumentException("bound must be greater than origin");
    int x = nextInt(), n = to - from;
    if (n < 0) $refuse("a range of random numbers this wide");
    if ((n & n - 1) == 0) return from + (x & n - 1);
    for (x >>>= 1; x - x % n + (n - 1) < 0;) x = nextInt() >>> 1;
    return from + x % n;
  }
  IntStream ints(long count, int from, int to) { return IntStream.range(0, (int) count).map(i -> nextInt(from, to)); }
  float nextFloat() { return next(24) / (float) (1 << 24); }
  long nextLong() { return ((long) next(32) << 32) + next(32); }
  boolean nextBoolean() { return next(1) != 0; }
  double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }
}
class SecureRandom extends Random {}
class ThreadLocalRandom extends Random { static ThreadLocalRandom current() { Math.random(); return new ThreadLocalRandom(Math.$shared.nextLong()); } ThreadLocalRandom(long seed) { super(seed); } }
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
}
class Date { long time = System.currentTimeMillis(); long getTime() { return time; } String toString() { $refuse("printing a Date"); return ""; } }
class Instant { long time = System.nanoTime(); static Instant now() { return new Instant(); } String toString() { $refuse("printing an Instant"); return ""; } }
class Duration {
  long time;
  Duration(long time) { this.time = time; }
  static Duration between(Instant from, Instant to) { return new Duration(to.time - from.time); }
  long toNanos() { return time; }
  long toMillis() { return time / 1000000; }
  String toString() { $refuse("printing a Duration"); return ""; }
}
class TimeUnit {
  static TimeUnit NANOSECONDS = new TimeUnit(1), MILLISECONDS = new TimeUnit(1000000), SECONDS = new TimeUnit(1000000000);
  long size;
  TimeUnit(long size) { this.size = size; }
  long toMillis(long count) { return count * size / 1000000; }
  long toSeconds(long count) { return count * size / 1000000000; }
  void sleep(long count) {}
}
class Math {
  static int $made;
  static Random $shared;
  static int toIntExact(long x) { if ((int) x != x) throw new ArithmeticException("integer overflow"); return (int) x; }
  static double random() { return ($shared == null ? $shared = new Random() : $shared).nextDouble(); }
}
class AtomicInteger {
  int value;
  AtomicInteger() {}
  AtomicInteger(int value) { this.value = value; }
  int get() { return value; }
  void set(int x) { value = x; }
  int incrementAndGet() { return ++value; }
  int getAndIncrement() { return value++; }
  int addAndGet(int x) { return value += x; }
  String toString() { return "" + value; }
}
class AtomicLong {
  long value;
  AtomicLong() {}
  AtomicLong(long value) { this.value = value; }
  long get() { return value; }
  long incrementAndGet() { return ++value; }
  long addAndGet(long x) { return value += x; }
  String toString() { return "" + value; }
}
class ParseException extends Exception {
  int offset;
  ParseException(String message, int offset) { super(message); this.offset = offset; }
  int getErrorOffset() { return offset; }
}
class Locale {
  static Locale US = new Locale(), ROOT = US, ENGLISH = US, UK = US;
  static void setDefault(Locale any) {}
}
static void $printf(PrintStream out, Locale any, String format, Object... values) { out.printf(format, values); }
class NumberFormat {
  static NumberFormat getInstance() { return new DecimalFormat("#,##0.###"); }
  String format(long x) { return null; }
  String format(double x) { return null; }
}
class DecimalFormat extends NumberFormat {
  String pattern, currency;
  DecimalFormat(String written) {
    currency = written.startsWith("$") ? "$" : "";
    pattern = written.substring(currency.length());
    if (!pattern.matches("(#+,)?#*0*([.]0*#*)?")) $refuse("the pattern " + written);
  }
  String format(long x) { if (Math.abs(x) > 1L << 53) $refuse("a DecimalFormat on a long this large"); return format((double) x); }
  String format(double x) {
    String[] wanted = (pattern + ".").split("[.]", -1), parts = ($rounded(Math.abs(x), wanted[1].length()) + ".").split("[.]", -1);
    String whole = parts[0].equals("0") ? "" : parts[0], rest = parts[1];
    while (rest.endsWith("0") && wanted[1].charAt(rest.length() - 1) == '#') rest = rest.substring(0, rest.length() - 1);
    int least = pattern.contains("0") ? wanted[0].replaceAll("[^0]", "").length() : 1;
    while (whole.length() < Math.max(least, rest.isEmpty() ? 1 : 0)) whole = "0" + whole;
    if (pattern.contains(",")) whole = whole.replaceAll("\\B(?=(\\d{3})+$)", ",");
    return (x < 0 ? "-" : "") + currency + whole + (rest.isEmpty() ? "" : "." + rest);
  }
}
class StreamTokenizer {
  static final int TT_EOF = -1, TT_NUMBER = -2, TT_WORD = -3;
  Scanner in;
  double nval;
  String sval;
  int ttype;
  StreamTokenizer(Reader source) { in = new Scanner(source); }
  int nextToken() {
    if (!in.hasNext()) return ttype = TT_EOF;
    if (in.hasNextDouble()) { nval = in.nextDouble(); return ttype = TT_NUMBER; }
    if (!(sval = in.next()).matches("[A-Za-z]\\w*")) $refuse("a StreamTokenizer on " + sval);
    return ttype = TT_WORD;
  }
}
