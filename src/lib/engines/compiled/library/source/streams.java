// A stream hands its items to a sink one by one, until the sink says false. So it is as lazy as Java's.

interface $Source<T> { boolean each(Predicate<T> sink); default long size() { return -1; } }
// Where the size is known, count() runs none of the stream.
static <T> $Source<T> $sized(long count, $Source<T> source) {
  return new $Source<T>() { public boolean each(Predicate<T> sink) { return source.each(sink); } public long size() { return count; } };
}
static <T> Stream<T> $stream(Collection<T> all) {
  return new Stream<>($sized(all.size(), sink -> { for (T x : all) if (!sink.test(x)) return false; return true; }));
}
class $Stream<T, S> {
  $Source<T> source;
  $Stream($Source<T> source) { this.source = source; }
  S $like($Source<T> source) { return null; }
  $Source $mapped(Function<T, ?> f) { return $sized(source.size(), sink -> source.each(x -> sink.test(f.apply(x)))); }
  S filter(Predicate<T> f) { return $like(sink -> source.each(x -> !f.test(x) || sink.test(x))); }
  S peek(Consumer<T> f) { return $like($mapped(x -> { f.accept(x); return x; })); }
  S $resized(long size, $Source<T> part) { return $like($sized(source.size() < 0 ? -1 : size, part)); }
  S distinct() { Set<T> seen = new HashSet<>(); return filter(x -> seen.add(x)); }
  S skip(long n) { long[] left = {n}; return $resized(Math.max(source.size() - n, 0), sink -> source.each(x -> left[0]-- > 0 || sink.test(x))); }
  S limit(long n) {
    long[] left = {n};
    boolean[] goesOn = {true};
    return $resized(Math.min(source.size(), n), sink -> n == 0 || source.each(x -> (goesOn[0] = sink.test(x)) && --left[0] > 0) || goesOn[0]);
  }
  S takeWhile(Predicate<T> f) { boolean[] goesOn = {true}; return $like(sink -> source.each(x -> f.test(x) && (goesOn[0] = sink.test(x))) || goesOn[0]); }
  S dropWhile(Predicate<T> f) { boolean[] drops = {true}; return filter(x -> !(drops[0] = drops[0] && f.test(x))); }
  S sorted() { return sorted(null); }
  S sorted(Comparator<T> by) { return $resized(source.size(), sink -> { List<T> all = $all(); all.sort(by); return all.stream().source.each(sink); }); }
  Stream<T> boxed() { return new Stream<>(source); }
  <R> Stream<R> mapToObj(Function<T, R> f) { return new Stream<>($mapped(f)); }
  IntStream mapToInt(ToIntFunction<T> f) { return new IntStream($mapped(x -> f.applyAsInt(x))); }
  LongStream mapToLong(ToLongFunction<T> f) { return new LongStream($mapped(x -> f.applyAsLong(x))); }
  DoubleStream mapToDouble(ToDoubleFunction<T> f) { return new DoubleStream($mapped(x -> f.applyAsDouble(x))); }
  IntStream flatMapToInt(Function<T, IntStream> f) { return boxed().flatMap(x -> f.apply(x).boxed()).mapToInt(x -> x); }
  void forEach(Consumer<T> f) { source.each(x -> { f.accept(x); return true; }); }
  List<T> $all() { List<T> all = new ArrayList<>(); forEach(x -> all.add(x)); return all; }
  Iterator<T> iterator() { return $all().iterator(); }
  long count() { return source.size() < 0 ? $all().size() : source.size(); }
  boolean allMatch(Predicate<T> f) { boolean[] holds = {true}; source.each(x -> holds[0] = f.test(x)); return holds[0]; }
  boolean noneMatch(Predicate<T> f) { return allMatch(f.negate()); }
  boolean anyMatch(Predicate<T> f) { return !noneMatch(f); }
  Optional<T> $optional() { return Optional.empty(); }
  Optional<T> findFirst() { Optional<T> first = $optional(); source.each(x -> (first.value = x) == null); return first; }
  Optional<T> findAny() { return findFirst(); }
  Optional<T> reduce(BinaryOperator<T> f) {
    Optional<T> sum = $optional();
    forEach(x -> sum.value = sum.value == null ? x : f.apply(sum.value, x));
    return sum;
  }
  T $reduce(T first, BinaryOperator<T> f) { Object[] sum = {first}; forEach(x -> sum[0] = f.apply(sum[0], x)); return (T) sum[0]; }
  Optional<T> max(Comparator<T> by) { return reduce(BinaryOperator.maxBy(by)); }
  Optional<T> min(Comparator<T> by) { return reduce(BinaryOperator.minBy(by)); }
  Optional<T> max() { return max(Comparator.naturalOrder()); }
  Optional<T> min() { return min(Comparator.naturalOrder()); }
  OptionalDouble average() { List<T> all = $all(); return new OptionalDouble(all.isEmpty() ? null : all.stream().mapToDouble(x -> x).sum() / all.size()); }
  Object $into(IntFunction make) { List<T> all = $all(); Object array = make.apply(all.size()); Arrays.setAll(array, i -> all.get(i)); return array; }
  void forEachOrdered(Consumer<T> f) { forEach(f); }
  <R> R collect(Supplier<R> make, BiConsumer<R, T> add, BiConsumer<R, R> unused) { R all = make.get(); forEach(x -> add.accept(all, x)); return all; }
}
class Stream<T> extends $Stream<T, Stream<T>> {
  Stream($Source<T> source) { super(source); }
  Stream<T> $like($Source<T> source) { return new Stream<>(source); }
  static <T> Stream<T> of(T... items) { return Arrays.stream(items); }
  static <T> Stream<T> empty() { return of(); }
  static <T> Stream<T> concat(Stream<T> a, Stream<T> b) { return new Stream<>(sink -> a.source.each(sink) && b.source.each(sink)); }
  static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
    return new Stream<>(sink -> { for (T x = first; sink.test(x);) x = next.apply(x); return false; });
  }
  static <T> Stream<T> iterate(T first, Predicate<T> goesOn, UnaryOperator<T> next) { return iterate(first, next).takeWhile(goesOn); }
  static <T> Stream<T> generate(Supplier<T> make) { return iterate(0, x -> x).map(x -> make.get()); }
  Object[] toArray() { return $all().toArray(); }
  <R> R reduce(R first, BiFunction<R, T, R> f, BinaryOperator<R> unused) { R sum = first; for (T x : $all()) sum = f.apply(sum, x); return sum; }
  <R> Stream<R> map(Function<T, R> f) { return mapToObj(f); }
  <R> Stream<R> flatMap(Function<T, Stream<R>> f) { return new Stream<>(sink -> source.each(x -> { Stream<R> some = f.apply(x); return some == null || some.source.each(sink); })); }
  T reduce(T first, BinaryOperator<T> f) { return $reduce(first, f); }
  <R> R collect(Collector<T, R> collector) { return collector.of($all()); }
  List<T> toList() { return $fixed($all(), false); }
  <A> A toArray(IntFunction<A> make) { return (A) $into(make); }
  static <T> Stream<T> ofNullable(T x) { return Optional.ofNullable(x).stream(); }
}
class IntStream extends $Stream<int, IntStream> {
  IntStream($Source source) { super(source); }
  IntStream $like($Source source) { return new IntStream(source); }
  Optional $optional() { return OptionalInt.empty(); }
  static IntStream of(int... items) { return Arrays.stream(items); }
  static IntStream range(int from, int to) { return new IntStream($sized(Math.max(0L + to - from, 0), sink -> { for (int i = from; i < to; i++) if (!sink.test(i)) return false; return true; })); }
  static IntStream rangeClosed(int from, int to) { return to < Integer.MAX_VALUE ? range(from, to + 1) : concat(range(from, to), of(to)); }
  static IntStream iterate(int first, IntUnaryOperator next) { return Stream.iterate(first, x -> next.applyAsInt(x)).mapToInt(x -> x); }
  IntStream flatMap(IntFunction<IntStream> f) { return flatMapToInt(x -> f.apply(x)); }
  Stream<Integer> boxed() { return new Stream<>(source); }
  DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
  IntSummaryStatistics summaryStatistics() { return new IntSummaryStatistics(toArray()); }
  LongStream asLongStream() { return mapToLong(x -> x); }
  IntStream map(IntUnaryOperator f) { return mapToInt(x -> f.applyAsInt(x)); }
  int reduce(int first, IntBinaryOperator f) { return $reduce(first, (a, b) -> f.applyAsInt(a, b)); }
  int sum() { return reduce(0, (a, b) -> a + b); }
  int[] toArray() { return (int[]) $into(n -> new int[n]); }
  static IntStream empty() { return of(); }
  static IntStream concat(IntStream a, IntStream b) { return Stream.concat(a.boxed(), b.boxed()).mapToInt(x -> x); }
  static IntStream generate(IntSupplier make) { return iterate(0, x -> x).map(x -> make.getAsInt()); }
  static IntStream iterate(int first, IntPredicate goesOn, IntUnaryOperator next) { return iterate(first, next).takeWhile(x -> goesOn.test(x)); }
}
class StreamSupport {
  static Stream stream(Object all, boolean isParallel) { return new Stream(sink -> { for (var x : (Iterable) all) if (!sink.test(x)) return false; return true; }); }
}
class IntSummaryStatistics {
  int[] all;
  IntSummaryStatistics(int[] all) { this.all = all; }
  long getCount() { return all.length; }
  long getSum() { return IntStream.of(all).asLongStream().sum(); }
  int getMin() { return IntStream.of(all).min().orElse(Integer.MAX_VALUE); }
  int getMax() { return IntStream.of(all).max().orElse(Integer.MIN_VALUE); }
  double getAverage() { return IntStream.of(all).average().orElse(0); }
  String toString() { return String.format("IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", getCount(), getSum(), getMin(), getAverage(), getMax()); }
}
class LongStream extends $Stream<long, LongStream> {
  LongStream($Source source) { super(source); }
  LongStream $like($Source source) { return new LongStream(source); }
  static LongStream rangeClosed(long from, long to) { return new LongStream($sized(Math.max(to - from + 1, 0), sink -> { for (long i = from; i <= to; i++) if (!sink.test(i)) return false; return true; })); }
  static LongStream range(long from, long to) { return rangeClosed(from, to - 1); }
  static LongStream of(long... items) { return Arrays.stream(items); }
  Stream<Long> boxed() { return new Stream<>(source); }
  LongStream map(LongUnaryOperator f) { return mapToLong(x -> f.applyAsLong(x)); }
  long reduce(long first, LongBinaryOperator f) { return $reduce(first, (a, b) -> f.applyAsLong(a, b)); }
  long sum() { return reduce(0, (a, b) -> a + b); }
  Optional $optional() { return OptionalLong.empty(); }
  static LongStream iterate(long first, LongUnaryOperator next) { return Stream.iterate(first, x -> next.applyAsLong(x)).mapToLong(x -> x); }
  long[] toArray() { return (long[]) $into(n -> new long[n]); }
}
class DoubleStream extends $Stream<Double, DoubleStream> {
  DoubleStream($Source source) { super(source); }
  DoubleStream $like($Source source) { return new DoubleStream(source); }
  // Java carries what each addition rounds away into the next.
  double sum() {
    double sum = 0, lost = 0;
    for (double x : $all()) { double next = sum + (x - lost); lost = next - sum - (x - lost); sum = next; }
    return sum - lost;
  }
  Optional $optional() { return OptionalDouble.empty(); }
  static DoubleStream of(double... items) { return Arrays.stream(items); }
  DoubleStream map(DoubleUnaryOperator f) { return mapToDouble(x -> f.applyAsDouble(x)); }
  double reduce(double first, DoubleBinaryOperator f) { return $reduce(first, (a, b) -> f.applyAsDouble(a, b)); }
  double[] toArray() { return (double[]) $into(n -> new double[n]); }
}
static void $putOnce(Map map, Object key, Object value) {
  Object old = map.put(key, value);
  if (old != null) throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
}
interface Collector<T, R> { R of(List<T> all); }
class Collectors {
  static Collector<?, List> toList() { return all -> all; }
  static Collector<?, Set> toSet() { return toCollection(() -> new HashSet()); }
  static Collector toCollection(Supplier make) { return all -> { Collection some = make.get(); some.addAll(all); return some; }; }
  static Collector<?, Long> counting() { return all -> (long) all.size(); }
  static Collector<?, String> joining() { return joining(""); }
  static Collector<?, String> joining(String between) { return joining(between, "", ""); }
  static Collector<?, String> joining(String between, String before, String after) { return all -> before + String.join(between, all) + after; }
  static Collector<?, Integer> summingInt(ToIntFunction f) { return all -> all.stream().mapToInt(f).sum(); }
  static Collector mapping(Function f, Collector then) { return all -> all.stream().map(f).collect(then); }
  static Collector<?, List> toUnmodifiableList() { return all -> List.copyOf(all); }
  static Collector<?, Double> averagingInt(ToIntFunction f) { return all -> all.stream().mapToInt(f).average().orElse(0); }
  static Collector<?, Double> averagingDouble(ToDoubleFunction f) { return all -> all.stream().mapToDouble(f).average().orElse(0); }
  static Collector<?, Map> toMap(Function key, Function value) {
    return all -> { Map map = new HashMap(); for (var x : all) $putOnce(map, key.apply(x), value.apply(x)); return map; };
  }
  static Collector<?, Map> toMap(Function key, Function value, BinaryOperator join) { return toMap(key, value, join, () -> new HashMap()); }
  static Collector<?, Map> toMap(Function key, Function value, BinaryOperator join, Supplier<Map> make) {
    return all -> { Map map = make.get(); for (var x : all) map.merge(key.apply(x), value.apply(x), join); return map; };
  }
  static Collector<?, Map> partitioningBy(Predicate f) { return partitioningBy(f, toList()); }
  static Collector<?, Map> partitioningBy(Predicate f, Collector then) {
    return all -> {
      List no = new ArrayList(), yes = new ArrayList();
      for (var x : all) (f.test(x) ? yes : no).add(x);
      Map map = new LinkedHashMap();
      map.put(false, then.of(no));
      map.put(true, then.of(yes));
      return map;
    };
  }
  static Collector<?, Map> groupingBy(Function key) { return groupingBy(key, toList()); }
  static Collector<?, Map> groupingBy(Function key, Collector then) { return groupingBy(key, () -> new HashMap(), then); }
  static Collector<?, Map> groupingBy(Function key, Supplier<Map> make, Collector then) {
    return all -> {
      Map groups = make.get();
      for (var x : all) groups.computeIfAbsent(key.apply(x), k -> new ArrayList()).add(x);
      for (var group : groups.entrySet()) group.setValue(then.of(group.getValue()));
      return groups;
    };
  }
  static Collector collectingAndThen(Collector first, Function then) { return all -> then.apply(first.of(all)); }
  static Collector<?, Set> toUnmodifiableSet() { return all -> Set.copyOf(all); }
  static Collector<?, Long> summingLong(ToLongFunction f) { return all -> all.stream().mapToLong(f).sum(); }
  static Collector<?, Double> summingDouble(ToDoubleFunction f) { return all -> all.stream().mapToDouble(f).sum(); }
  static Collector<?, IntSummaryStatistics> summarizingInt(ToIntFunction f) { return all -> all.stream().mapToInt(f).summaryStatistics(); }
  static Collector<?, Optional> maxBy(Comparator by) { return all -> all.stream().max(by); }
  static Collector<?, Optional> minBy(Comparator by) { return all -> all.stream().min(by); }
  static Collector reducing(Object first, BinaryOperator f) { return all -> all.stream().reduce(first, f); }
}
