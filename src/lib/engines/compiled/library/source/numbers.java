// The boxes, Math, BigInteger, random numbers and time. The names with a $ are explained in collections.java.

class $Integer {
  static int lowestOneBit(int x) { return x & -x; }
  static int highestOneBit(int x) { return x & Integer.MIN_VALUE >>> Integer.numberOfLeadingZeros(x); }
  static int rotateLeft(int x, int n) { return x << n | x >>> -n; }
  static int rotateRight(int x, int n) { return rotateLeft(x, -n); }
  static int reverse(int x) { int turned = 0; for (int i = 0; i < 32; i++) turned = turned << 1 | x >>> i & 1; return turned; }
  static long toUnsignedLong(int x) { return x & 0xffffffffL; }
  static String toUnsignedString(int x) { return "" + toUnsignedLong(x); }
}
class $Long {
  static long lowestOneBit(long x) { return x & -x; }
  static long highestOneBit(long x) { return x & Long.MIN_VALUE >>> Long.numberOfLeadingZeros(x); }
}
class $Double {
  static boolean isFinite(double x) { return Math.abs(x) <= Double.MAX_VALUE; }
}
static boolean $isNaN(Double x) { return Double.isNaN(x); }
static boolean $isInfinite(Double x) { return Double.isInfinite(x); }
class $Boolean {
  static boolean logicalAnd(boolean a, boolean b) { return a && b; }
  static boolean logicalOr(boolean a, boolean b) { return a || b; }
  static boolean logicalXor(boolean a, boolean b) { return a != b; }
}
class $Character {
  static char[] toChars(int code) { return Character.toString(code).toCharArray(); }
}
class $Byte {
  static byte parseByte(String text) { return (byte) $within(text, 128); }
}
class $Short {
  static short parseShort(String text) { return (short) $within(text, 32768); }
}
static int $within(String text, int top) {
  int x = Integer.parseInt(text);
  if (x < -top || x >= top) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:10");
  return x;
}
static BigInteger $modPow(BigInteger x, BigInteger n, BigInteger m) {
  if (n.signum() < 0) $refuse("modPow with a negative exponent");
  BigInteger result = BigInteger.ONE.mod(m);
  for (int i = n.bitLength(); i-- > 0;) result = result.pow(2).multiply(n.testBit(i) ? x : BigInteger.ONE).mod(m);
  return result;
}
static BigInteger $modInverse(BigInteger x, BigInteger m) {
  BigInteger a = x.mod(m), b = m, s = BigInteger.ONE, t = BigInteger.ZERO;
  while (b.signum() != 0) { BigInteger times = a.divide(b), rest = a.mod(b), next = s.subtract(times.multiply(t)); a = b; b = rest; s = t; t = next; }
  if (!a.equals(BigInteger.ONE)) throw new ArithmeticException("BigInteger not invertible.");
  return s.mod(m);
}
static BigInteger $sqrt(BigInteger x) {
  if (x.signum() < 0) throw new ArithmeticException("Negative BigInteger");
  BigInteger root = BigInteger.ONE.shiftLeft((x.bitLength() + 1) / 2);
  while (root.pow(2).compareTo(x) > 0) root = root.add(x.divide(root)).shiftRight(1);
  return root;
}
static BigInteger $setBit(BigInteger x, int at) { return x.or(BigInteger.ONE.shiftLeft(at)); }
static int $bitCount(BigInteger x) { return (x.signum() < 0 ? x.not() : x).toString(2).replace("0", "").length(); }
static int $intValueExact(BigInteger x) { if (x.bitLength() > 31) throw new ArithmeticException("BigInteger out of int range"); return x.intValue(); }
static long $longValueExact(BigInteger x) { if (x.bitLength() > 63) throw new ArithmeticException("BigInteger out of long range"); return x.longValue(); }
static BigInteger[] $divideAndRemainder(BigInteger a, BigInteger b) { return new BigInteger[] {a.divide(b), a.remainder(b)}; }
class Point {
  int x, y;
  Point(int x, int y) { this.x = x; this.y = y; }
  double getX() { return x; }
  double getY() { return y; }
  boolean equals(Object other) { return other instanceof Point that && x == that.x && y == that.y; }
  int hashCode() { $refuse("a Point in a hash table"); return 0; }
  String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }
}
class Point2D {
  double x, y;
  double getX() { return x; }
  double getY() { return y; }
  double distance(Point2D other) { return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)); }
  static class Double extends Point2D { Double(double x, double y) { this.x = x; this.y = y; } }
  boolean equals(Object other) { return other instanceof Point2D that && x == that.x && y == that.y; }
  int hashCode() { $refuse("a Point2D in a hash table"); return 0; }
  String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }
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
  IntStream ints(int from, int to) { return IntStream.generate(() -> nextInt(from, to)); }
  IntStream ints(long count) { return IntStream.generate(() -> nextInt()).limit(count); }
  DoubleStream doubles(long count) { return LongStream.range(0, count).mapToDouble(i -> nextDouble()); }
}
class SecureRandom extends Random {}
class ThreadLocalRandom extends Random { static ThreadLocalRandom current() { Math.random(); return new ThreadLocalRandom(Math.$shared.nextLong()); } ThreadLocalRandom(long seed) { super(seed); } }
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
  static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
  static long subtractExact(long a, long b) { if (((a ^ b) & (a ^ a - b)) < 0) throw new ArithmeticException("long overflow"); return a - b; }
  static int negateExact(int x) { return subtractExact(0, x); }
  static long negateExact(long x) { return subtractExact(0L, x); }
  static int incrementExact(int x) { return subtractExact(x, -1); }
  static long incrementExact(long x) { return subtractExact(x, -1L); }
  static double copySign(double x, double sign) { return sign < 0 || 1 / sign < 0 ? -Math.abs(x) : Math.abs(x); }
  static double rint(double x) { return Math.abs(x) < 1L << 52 ? copySign(Math.abs(x) + (1L << 52) - (1L << 52), x) : x; }
}
class AtomicInteger {
  int value;
  AtomicInteger() {}
  AtomicInteger(int value) { this.value = value; }
  int get() { return value; }
  void set(int x) { value = x; }
  int incrementAndGet() { return ++value; }
  int getAndIncrement() { return value++; }
  int decrementAndGet() { return --value; }
  int getAndDecrement() { return value--; }
  int addAndGet(int x) { return value += x; }
  int getAndAdd(int x) { return (value += x) - x; }
  int updateAndGet(IntUnaryOperator f) { return value = f.applyAsInt(value); }
  int accumulateAndGet(int x, IntBinaryOperator f) { return value = f.applyAsInt(value, x); }
  int intValue() { return value; }
  String toString() { return "" + value; }
}
class AtomicLong {
  long value;
  AtomicLong() {}
  AtomicLong(long value) { this.value = value; }
  long get() { return value; }
  void set(long x) { value = x; }
  long incrementAndGet() { return ++value; }
  long getAndIncrement() { return value++; }
  long decrementAndGet() { return --value; }
  long getAndDecrement() { return value--; }
  long addAndGet(long x) { return value += x; }
  long getAndAdd(long x) { return (value += x) - x; }
  long updateAndGet(LongUnaryOperator f) { return value = f.applyAsLong(value); }
  long accumulateAndGet(long x, LongBinaryOperator f) { return value = f.applyAsLong(value, x); }
  long longValue() { return value; }
  String toString() { return "" + value; }
}
class AtomicBoolean {
  boolean value;
  AtomicBoolean() {}
  AtomicBoolean(boolean value) { this.value = value; }
  boolean get() { return value; }
  void set(boolean x) { value = x; }
  String toString() { return "" + value; }
}
class AtomicReference<T> {
  T value;
  AtomicReference() {}
  AtomicReference(T value) { this.value = value; }
  T get() { return value; }
  void set(T x) { value = x; }
  String toString() { return "" + value; }
}
