import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.logging.*;
import java.util.regex.*;
import java.util.stream.*;

public class Main {
  static void p(Object x) {
    System.out.println(x);
  }
  interface L {
    <R> R fold(BiFunction<Integer, R, R> f, R z);
  }
  record E() implements L {
    public <R> R fold(BiFunction<Integer, R, R> f, R z) {
      return z;
    }
  }
  record C(int h, L t) implements L {
    public <R> R fold(BiFunction<Integer, R, R> f, R z) {
      return f.apply(h, t.fold(f, z));
    }
  }
  interface S {}
  record A() implements S {}
  record B() implements S {}

  public static void main(String[] args) throws Exception {
    { System.out.print("a\n b".indent(2) + "  c\n".indent(-1) + "".indent(3) + "x\n\ny\n".indent(1)); }
    {
      p("a\n\nb\n\n".lines().count());
      p("".lines().count());
    }
    {
      List<String> l = new ArrayList<>(List.of("b", "A", "C"));
      l.sort(String.CASE_INSENSITIVE_ORDER);
      p(l);
    }
    {
      p(new StringBuilder("ab").chars().sum());
      p(new StringBuilder().append(new char[] {'a', 'b', 'c'}, 1, 2));
      p(new StringBuilder("abc").insert(1, new char[] {'x'}));
    }
    {
      p(Integer.rotateLeft(5, 30));
      p(Integer.reverse(1));
      p(Long.highestOneBit(100L));
      p(Long.lowestOneBit(12L));
      p(Integer.toUnsignedString(-1));
    }
    {
      p(Math.subtractExact(3, 5));
      p(Math.negateExact(4));
      p(Math.incrementExact(4L));
      p(Math.rint(2.5));
      p(Math.copySign(2.0, -1.0));
    }
    {
      p(Boolean.logicalOr(true, false));
      p(Stream.of(true, false).reduce(Boolean::logicalAnd).get());
    }
    {
      p(Arrays.deepHashCode(new int[][] {{1, 2}, {3}}));
      p(Arrays.compare(new int[] {1}, new int[] {2}));
      p(Arrays.mismatch(new int[] {1, 2}, new int[] {1, 3}));
    }
    {
      p(Arrays.stream(new String[] {"a", "b", "c"}, 1, 3).toList());
      p(Arrays.binarySearch(new String[] {"b", "a"}, "a", Comparator.reverseOrder()));
    }
    {
      p(Collections.unmodifiableCollection(List.of(1)).size());
      p(Collections.singletonMap(1, 2));
      p(Collections.emptyIterator().hasNext());
      p(Collections.EMPTY_LIST);
    }
    {
      List<Integer> a = new ArrayList<>(List.of(1, 2, 3));
      Collections.copy(a, List.of(9));
      p(a);
      p(Collections.binarySearch(List.of(5, 3, 1), 3, Comparator.reverseOrder()));
      p(Collections.addAll(a, 4));
      p(Collections.replaceAll(a, 2, 7));
      p(a);
    }
    {
      p(Objects.checkIndex(1, 2));
      try {
        Objects.checkIndex(2, 2);
      } catch (IndexOutOfBoundsException e) {
        p(e.getMessage());
      }
      p(Objects.requireNonNullElseGet(null, () -> 3));
      p(Objects.compare(1, 2, Integer::compare));
    }
    {
      try {
        Objects.requireNonNull(null, () -> "no");
      } catch (NullPointerException e) {
        p(e.getMessage());
      }
    }
    {
      Vector<Integer> v = new Vector<>(List.of(1, 2, 1));
      v.removeAllElements();
      p(v);
      LinkedList<Integer> l = new LinkedList<>(List.of(1, 2, 1));
      p(l.removeLastOccurrence(1));
      p(l);
    }
    {
      List<Integer> l = Arrays.asList(2, null, 1);
      l.sort(Comparator.nullsLast(Comparator.naturalOrder()));
      p(l);
    }
    {
      Scanner s = new Scanner("true 1.5 4");
      p(s.hasNextBoolean());
      s.next();
      p(s.hasNextFloat());
      p(s.hasNext("[0-9.]+"));
    }
    {
      BitSet a = new BitSet(), b = new BitSet();
      a.set(1, 5);
      b.set(3);
      b.set(9);
      a.or(b);
      p(a);
      a.andNot(b);
      p(a);
      a.xor(b);
      a.and(b);
      p(a);
      p(a.intersects(b));
      p(a.stream().sum());
      p(((BitSet) a.clone()).equals(a));
    }
    {
      StringJoiner j = new StringJoiner(",", "[", "]");
      j.setEmptyValue("none");
      p(j);
      p(j.length());
    }
    {
      Stream.of(1, 2).forEachOrdered(x -> p(x));
      p(Stream.ofNullable(null).count());
      p(IntStream.concat(IntStream.of(1), IntStream.empty()).sum());
      p(IntStream.generate(() -> 2).limit(3).sum());
    }
    {
      p(IntStream.iterate(1, i -> i < 20, i -> i * 2).sum());
      p(LongStream.iterate(1, i -> i * 2).limit(4).sum());
      p(Arrays.toString(LongStream.of(1, 2).toArray()));
    }
    {
      p(Arrays.toString(DoubleStream.of(1, 2).map(x -> x / 2).toArray()));
      p(DoubleStream.of(1, 2).reduce(1, (a, b) -> a * b));
      p(LongStream.of(1, 2).max());
      p(DoubleStream.of(1, 2).max());
    }
    {
      p(Stream.of("a", "b").collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
      p("ab".chars().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
    }
    {
      p(Stream.of(1, 2, 3).collect(Collectors.collectingAndThen(Collectors.toList(), List::size)));
      p(Stream.of(1, 2).collect(Collectors.summingLong(x -> x)));
      p(Stream.of(1, 2).collect(Collectors.summingDouble(x -> x)));
    }
    {
      p(Stream.of(1, 2, 3).collect(Collectors.partitioningBy(x -> x > 1, Collectors.counting())));
      p(Stream.of(1, 2).collect(Collectors.maxBy(Integer::compare)));
      p(Stream.of(1, 2).collect(Collectors.reducing(0, Integer::sum)));
      p(Stream.of(1).collect(Collectors.toUnmodifiableSet()));
      p(Stream.of(1, 2).collect(Collectors.summarizingInt(x -> x)));
    }
    {
      Matcher m = Pattern.compile("(\\d)(x)?").matcher("1 2x");
      p(m.groupCount());
      p(m.lookingAt());
      m.reset();
      p(m.results().map(r -> r.group()).toList());
      p(m.replaceAll("#"));
      m.reset();
      m.find(2);
      p(m.start(1) + " " + m.end(1));
    }
    {
      Predicate<String> e = String::isEmpty;
      p(Predicate.not(e).test("a"));
      Consumer<Integer> c = x -> p(x);
      c.andThen(c).accept(1);
      BiFunction<Integer, Integer, Integer> f = Integer::sum;
      p(f.andThen(x -> x * 2).apply(1, 2));
      p(UnaryOperator.identity().apply(1));
      p(BinaryOperator.<Integer>maxBy(Integer::compare).apply(1, 2));
    }
    {
      IntPredicate odd = x -> x % 2 == 1;
      p(odd.negate().test(2));
      IntUnaryOperator f = x -> x + 1;
      p(f.andThen(f).applyAsInt(1));
      DoubleSupplier s = () -> 1;
      DoubleFunction<String> g = x -> "" + x;
      p(g.apply(s.getAsDouble()));
      LongConsumer c = x -> p(x);
      c.accept(2);
      DoublePredicate q = x -> x > 0;
      ObjIntConsumer<String> o = (a, b) -> p(a + b);
      o.accept("a", 1);
      Callable<Integer> k = () -> 3;
      p(k.call());
    }
    {
      AtomicInteger a = new AtomicInteger();
      p(a.decrementAndGet());
      p(a.getAndAdd(3));
      p(a.getAndDecrement());
      p(a.accumulateAndGet(5, Math::max));
      p(a.updateAndGet(x -> x * 2));
      p(a.intValue());
      AtomicLong l = new AtomicLong();
      l.set(2);
      p(l.getAndIncrement());
    }
    {
      AtomicBoolean b = new AtomicBoolean();
      b.set(true);
      p(b.get());
      AtomicReference<String> r = new AtomicReference<>("a");
      r.set("b");
      p(r.get());
    }
    {
      Exception e = new RuntimeException("a");
      p(e.getLocalizedMessage());
      e.initCause(new Error("b"));
      p(e.getCause());
    }
    {
      OptionalLong o = OptionalLong.empty();
      p(o.orElse(2));
      p(OptionalLong.of(3));
      p(OptionalDouble.empty());
    }
    {
      p(new AbstractMap.SimpleEntry<>(1, 2));
      p(new AbstractMap.SimpleImmutableEntry<>(1, 2));
    }
    {
      System.gc();
      p(1);
    }
    {
      BufferedReader r = new BufferedReader(new StringReader("a\nb"));
      p(r.readLine());
      p(r.lines().toList());
    }
    {
      L l = new C(1, new C(2, new E()));
      L m = l.<L>fold((x, acc) -> new C(x * 2, acc), new E());
      p(m);
      p(l.<L>fold((x, acc) -> new C(x, acc), new E()));
    }
    {
      List<S> l = new ArrayList<>(List.of(new A()));
      l.add(new B());
      p(l);
      S s = Stream.of(1, 2).reduce((S) new A(), (a, x) -> new B(), (a, b) -> a);
      p(s);
      Optional<S> o = Optional.of(new A());
      p(o.orElse(new B()));
      p(Optional.<S>of(new A()).orElseGet(B::new));
      p(Optional.<S>empty().orElseGet(() -> new B()));
      p(Stream.<S>iterate(new A(), x -> new B()).limit(2).toList());
    }
    {
      List<String> l = new ArrayList<>(List.of("b", "A", "C"));
      l.sort(String.CASE_INSENSITIVE_ORDER);
      p(Main.class.getName() + S.class.getSimpleName());
      Logger.getLogger("x").fine(() -> {
        p("never");
        return "";
      });
    }
    {
      BigInteger a = BigInteger.valueOf(97);
      p(a.modInverse(BigInteger.TEN));
      p(a.sqrt());
      p(BigInteger.ZERO.sqrt());
      p(a.or(BigInteger.TWO).xor(BigInteger.ONE).not());
      p(a.intValueExact());
      p(a.longValueExact());
      p(a.negate().bitCount());
      p(a.setBit(1));
    }
    {
      char[] c = new char[3];
      "abcd".getChars(1, 3, c, 1);
      p(c[2]);
      Double d = 2.5;
      p(d.floatValue());
      p(d.isNaN());
      p(Double.isFinite(d));
      p(Character.isSpaceChar(' '));
      p(Character.MAX_RADIX);
      p(Character.toChars(97)[0]);
      p("a,b".replaceAll("\\p{Punct}", ""));
      p(Pattern.compile(",").splitAsStream("a,b").toList());
    }
    {
      BitSet b = new BitSet();
      b.set(3);
      b.set(70);
      p(b.hashCode());
      Random r = new Random(1);
      p(r.ints(3).sum());
      p(r.ints(0, 9).limit(3).sum());
      p(r.doubles(2).sum());
      p(Integer.toString(5, 40));
      p(Character.digit('z', 40));
    }
  }
}
