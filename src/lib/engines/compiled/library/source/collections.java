// The collections' rarer methods. One named $name takes its object as its first argument, and a
// class named $Name has the static methods of a type that is in the tables.

interface Iterator<T> {
  boolean hasNext();
  T next();
  default void remove() { throw new UnsupportedOperationException("remove"); }
  default void forEachRemaining(Consumer<T> f) { while (hasNext()) f.accept(next()); }
}
class ListIterator<T> implements Iterator<T> {
  Collection<T> all;
  int index, last = -1, size;
  ListIterator(Collection<T> all, int index) { this.all = all; this.index = index; size = all.size(); }
  T $take(int at) {
    if (size != all.size()) throw new ConcurrentModificationException();
    if (at < 0 || at >= size) throw new NoSuchElementException();
    return all.$at(last = at);
  }
  boolean hasNext() { return index != all.size(); }
  boolean hasPrevious() { return index > 0; }
  T next() { T x = $take(index); index++; return x; }
  T previous() { T x = $take(index - 1); index--; return x; }
  int previousIndex() { return index - 1; }
  int nextIndex() { return index; }
  void remove() { if (last < 0) throw new IllegalStateException(); all.$removeAt(index = last); last = -1; size--; }
  void set(T x) { ((List<T>) all).set(last, x); }
  void add(T x) { ((List<T>) all).add(index++, x); size++; }
}
static <T> Iterator<T> $iterator(Collection<T> all) { return new ListIterator<>(all, 0); }
static Iterator $iterator(Object array) { return $list(array).iterator(); }
static <T> ListIterator<T> $listIterator(List<T> all) { return all.listIterator(0); }
static <T> ListIterator<T> $listIterator(List<T> all, int index) { return new ListIterator<>(all, index); }
static <T> Iterator<T> $descendingIterator(Collection<T> all) {
  ListIterator<T> at = new ListIterator<>(all, all.size());
  return new Iterator<T>() { boolean hasNext() { return at.hasPrevious(); } T next() { return at.previous(); } };
}
static <T> void $forEach(Iterable<T> all, Consumer<T> f) { for (T each : all) f.accept(each); }
static <K, V> void $forEach(Map<K, V> all, BiConsumer<K, V> f) { for (var each : all.entrySet()) f.accept(each.getKey(), each.getValue()); }
static <T> boolean $removeIf(Collection<T> all, Predicate<T> f) {
  int size = all.size();
  if (all instanceof PriorityQueue) all.$heapify(all.stream().filter(f.negate()).toList());
  // These test every item before they remove any.
  else if (all instanceof ArrayList || all instanceof Vector || all instanceof ArrayDeque) {
    List<T> kept = all.stream().filter(f.negate()).toList();
    if (kept.size() < size) { all.clear(); all.addAll(kept); }
  } else for (var at = all.iterator(); at.hasNext();) if (f.test(at.next())) at.remove();
  return all.size() < size;
}
static boolean $removeAll(Collection all, Collection some) { return all.removeIf(x -> some.contains(x)); }
static boolean $retainAll(Collection all, Collection some) { return all.removeIf(x -> !some.contains(x)); }
static boolean $containsAll(Collection all, Collection some) { return some.stream().allMatch(x -> all.contains(x)); }
static <T> boolean $addAll(List<T> all, int at, Collection<T> some) { for (T x : new ArrayList<>(some)) all.add(at++, x); return !some.isEmpty(); }
static <T> void $replaceAll(List<T> all, UnaryOperator<T> f) { for (int i = 0; i < all.size(); i++) all.set(i, f.apply(all.get(i))); }
static int $lastIndexOf(List all, Object x) { int i = all.size() - 1; while (i >= 0 && !$equal(x, all.get(i))) i--; return i; }
static int $search(List all, Object x) { return all.contains(x) ? all.size() - all.lastIndexOf(x) : -1; }
static Object[] $toArray(Collection all) { return all.toArray(new Object[0]); }
static <T> T[] $toArray(Collection all, T[] array) {
  int i = 0;
  if (array.length < all.size()) array = Arrays.copyOf(array, all.size());
  for (T each : all) array[i++] = each;
  if (i < array.length) array[i] = null;
  return array;
}

static void $ensureCapacity(List all, int size) {}
static void $trimToSize(List all) {}
static <T> void $insertElementAt(List<T> all, T x, int at) { all.add(at, x); }
static <T> void $setElementAt(List<T> all, T x, int at) { all.set(at, x); }
static boolean $removeElement(List all, Object x) { return all.remove(x); }
static void $removeAllElements(List all) { all.clear(); }
static boolean $removeLastOccurrence(List all, Object x) { int at = all.lastIndexOf(x); if (at >= 0) all.$removeAt(at); return at >= 0; }
static void $removeElementAt(List all, int at) { all.remove(at); }
static boolean $removeFirstOccurrence(Collection all, Object x) { return all.remove(x); }
static Object $toArray(Collection all, IntFunction make) { return all.stream().toArray(make); }
static Object $spliterator(Iterable all) { return all; }
static Object $clone(Collection all) { return $copy(all); }
static <K, V> void $replaceAll(Map<K, V> all, BiFunction<K, V, V> f) { for (var each : all.entrySet()) each.setValue(f.apply(each.getKey(), each.getValue())); }
static boolean $remove(Map all, Object key, Object x) { return all.containsKey(key) && $equal(all.get(key), x) && $equal(all.remove(key), x); }
static <K, V> Entry<K, V> $pollLastEntry(Map<K, V> all) { var last = all.lastEntry(); if (last != null) all.$removeAt(all.size() - 1); return last; }
static <K, V> Set<K> $descendingKeySet(Map<K, V> all) { return all.descendingMap().keySet(); }
static <K, V> TreeMap<K, V> $headMap(Map<K, V> all, K to, boolean hasTo) { return all.subMap(null, true, to, hasTo); }
static <K, V> TreeMap<K, V> $tailMap(Map<K, V> all, K from, boolean hasFrom) { return all.subMap(from, hasFrom, null, true); }
static boolean $containsValue(Map all, Object x) { return all.values().contains(x); }
static <K, V> V $putIfAbsent(Map<K, V> all, K key, V value) { V old = all.get(key); return old != null ? old : all.put(key, value); }
static <K, V> V $replace(Map<K, V> all, K key, V value) { return all.containsKey(key) ? all.put(key, value) : null; }
static <K, V> V $compute(Map<K, V> all, K key, BiFunction<K, V, V> f) {
  all.$grow();
  int size = all.size();
  V value = f.apply(key, all.get(key));
  if (all.size() != size) throw new ConcurrentModificationException();
  return all.$computed(key, value);
}
static <K, V> V $computeIfAbsent(Map<K, V> all, K key, Function<K, V> f) {
  if (!all.containsKey(key) || all.get(key) != null) return all.compute(key, (k, old) -> old != null ? old : f.apply(k));
  all.put(key, f.apply(key));
  return all.get(key);
}
static <K, V> V $computeIfPresent(Map<K, V> all, K key, BiFunction<K, V, V> f) { return all.get(key) == null ? null : all.$computed(key, f.apply(key, all.get(key))); }
static <K, V> V $merge(Map<K, V> all, K key, V value, BiFunction<V, V, V> f) { return all.compute(key, (k, old) -> old == null ? value : f.apply(old, value)); }

static <K, V> Entry<K, V> $snapshot(Map<K, V> all, int at) { Entry<K, V> entry = all.$at(at); return entry == null ? null : new Entry<>(entry.getKey(), entry.getValue()); }
static <K, V> Entry<K, V> $firstEntry(Map<K, V> all) { return $snapshot(all, 0); }
static <K, V> Entry<K, V> $lastEntry(Map<K, V> all) { return $snapshot(all, all.size() - 1); }
static <K, V> Entry<K, V> $floorEntry(Map<K, V> all, K key) { return $snapshot(all, all.$bound(key, true) - 1); }
static <K, V> Entry<K, V> $lowerEntry(Map<K, V> all, K key) { return $snapshot(all, all.$bound(key, false) - 1); }
static <K, V> Entry<K, V> $ceilingEntry(Map<K, V> all, K key) { return $snapshot(all, all.$bound(key, false)); }
static <K, V> Entry<K, V> $higherEntry(Map<K, V> all, K key) { return $snapshot(all, all.$bound(key, true)); }
static <K, V> Entry<K, V> $pollFirstEntry(Map<K, V> all) { var first = all.firstEntry(); if (first != null) all.$removeAt(0); return first; }
static <K, V> K $key(Entry<K, V> entry) { return entry == null ? null : entry.getKey(); }
static <K, V> K $firstKey(Map<K, V> all) { return Optional.ofNullable($key(all.firstEntry())).orElseThrow(() -> new NoSuchElementException()); }
static <K, V> K $lastKey(Map<K, V> all) { return all.isEmpty() ? all.firstKey() : $key(all.lastEntry()); }
static <K, V> K $floorKey(Map<K, V> all, K key) { return $key(all.floorEntry(key)); }
static <K, V> K $lowerKey(Map<K, V> all, K key) { return $key(all.lowerEntry(key)); }
static <K, V> K $ceilingKey(Map<K, V> all, K key) { return $key(all.ceilingEntry(key)); }
static <K, V> K $higherKey(Map<K, V> all, K key) { return $key(all.higherEntry(key)); }
static <K, V> TreeMap<K, V> $part(Map<K, V> all, int from, int to, Comparator<K> order) {
  TreeMap<K, V> part = new TreeMap<>(order);
  for (int i = from; i < to; i++) part.put($key(all.$at(i)), all.$at(i).getValue());
  return $copyFor(part, all);
}
static <K, V> TreeMap<K, V> $subMap(Map<K, V> all, K from, boolean hasFrom, K to, boolean hasTo) {
  return $part(all, from == null ? 0 : all.$bound(from, !hasFrom), to == null ? all.size() : all.$bound(to, hasTo), all.comparator());
}
static <K, V> TreeMap<K, V> $subMap(Map<K, V> all, K from, K to) { return all.subMap(from, true, to, false); }
static <K, V> TreeMap<K, V> $headMap(Map<K, V> all, K to) { return all.subMap(null, to); }
static <K, V> TreeMap<K, V> $tailMap(Map<K, V> all, K from) { return all.subMap(from, null); }
static <K, V> TreeMap<K, V> $descendingMap(Map<K, V> all) { return $part(all, 0, all.size(), Collections.reverseOrder(all.comparator())); }
static <T> T $item(Set<T> all, int at) { return at >= 0 && at < all.size() ? all.$at(at) : null; }
static <T> T $floor(Set<T> all, T x) { return $item(all, all.$bound(x, true) - 1); }
static <T> T $lower(Set<T> all, T x) { return $item(all, all.$bound(x, false) - 1); }
static <T> T $ceiling(Set<T> all, T x) { return $item(all, all.$bound(x, false)); }
static <T> T $higher(Set<T> all, T x) { return $item(all, all.$bound(x, true)); }
static <T> TreeSet<T> $part(Set<T> all, int from, int to, Comparator<T> order) {
  TreeSet<T> part = new TreeSet<>(order);
  for (int i = from; i < to; i++) part.add(all.$at(i));
  return $copyFor(part, all);
}
static <T> TreeSet<T> $subSet(Set<T> all, T from, boolean hasFrom, T to, boolean hasTo) {
  return $part(all, from == null ? 0 : all.$bound(from, !hasFrom), to == null ? all.size() : all.$bound(to, hasTo), all.comparator());
}
static <T> TreeSet<T> $subSet(Set<T> all, T from, T to) { return all.subSet(from, true, to, false); }
static <T> TreeSet<T> $headSet(Set<T> all, T to, boolean hasTo) { return all.subSet(null, true, to, hasTo); }
static <T> TreeSet<T> $tailSet(Set<T> all, T from, boolean hasFrom) { return all.subSet(from, hasFrom, null, true); }
static <T> TreeSet<T> $headSet(Set<T> all, T to) { return all.subSet(null, to); }
static <T> TreeSet<T> $tailSet(Set<T> all, T from) { return all.subSet(from, null); }
static <T> TreeSet<T> $descendingSet(Set<T> all) { return $part(all, 0, all.size(), Collections.reverseOrder(all.comparator())); }

class $List {
  static <T> List<T> of(T... items) { return $fixed($list(items), false); }
  static <T> List<T> copyOf(Collection<T> items) { return $fixed(new ArrayList<>(items), false); }
}
class $Set {
  static <T> Set<T> of(T... items) {
    Set<T> all = new HashSet<>();
    for (T x : items) if (!all.add(x)) throw new IllegalArgumentException("duplicate element: " + x);
    return $fixed(all, true);
  }
  static <T> Set<T> copyOf(Collection<T> items) { return $fixed(new HashSet<>(items), true); }
}
class $Map {
  static Map of(Object... both) {
    Map all = new HashMap();
    for (int i = 0; i < both.length; i += 2) if (all.put(both[i], both[i + 1]) != null) throw new IllegalArgumentException("duplicate key: " + both[i]);
    return $fixed(all, true);
  }
  static Map ofEntries(Entry... entries) { Map all = new HashMap(); for (Entry each : entries) all.put(each.getKey(), each.getValue()); return $fixed(all, true); }
  static <K, V> Map<K, V> copyOf(Map<K, V> all) { return $fixed(new HashMap<>(all), true); }
  static <K, V> Entry<K, V> entry(K key, V value) { return new Entry<>(key, value); }
}
class $Entry {
  static Comparator comparingByKey() { return Comparator.comparing(entry -> entry.getKey()); }
  static Comparator comparingByValue() { return comparingByValue(Comparator.naturalOrder()); }
  static Comparator comparingByValue(Comparator by) { return Comparator.comparing(entry -> entry.getValue(), by); }
}
class Arrays {
  static <T> List<T> asList(T... items) { return $view(items); }
  static <T> Stream<T> stream(T[] items) { return $list(items).stream(); }
  static IntStream stream(int[] items) { return $list(items).stream().mapToInt(x -> x); }
  static IntStream stream(int[] items, int from, int to) { return IntStream.range(from, to).map(i -> items[i]); }
  static LongStream stream(long[] items) { return $list(items).stream().mapToLong(x -> x); }
  static DoubleStream stream(double[] items) { return $list(items).stream().mapToDouble(x -> x); }
  static int binarySearch(Object items, Object x) { return Collections.binarySearch($list(items), x); }
  static int binarySearch(int[] items, int from, int to, int x) { int at = binarySearch(Arrays.copyOfRange(items, from, to), x); return at < 0 ? at - from : at + from; }
  static int binarySearch(long[] items, long x) { return Collections.binarySearch($list(items), x); }
  static int binarySearch(double[] items, double x) { return Collections.binarySearch($list(items), x); }
  static void setAll(Object items, IntFunction f) { for (int i = 0; i < items.length; i++) items[i] = f.apply(i); }
  static <T> Stream<T> stream(T[] items, int from, int to) { return IntStream.range(from, to).mapToObj(i -> items[i]); }
  static <T> int binarySearch(T[] items, T x, Comparator<T> by) { return Collections.binarySearch($list(items), x, by); }
  static int deepHashCode(Object[] rows) {
    int hash = 1;
    for (Object row : rows) hash = 31 * hash + (row instanceof Object[] inner ? deepHashCode(inner) : row != null && row.getClass().getSimpleName().endsWith("[]") ? $list(row).hashCode() : $hash(row));
    return hash;
  }
  static int mismatch(int[] a, int[] b) { int i = 0; while (i < a.length && i < b.length && a[i] == b[i]) i++; return i == a.length && i == b.length ? -1 : i; }
  static int compare(int[] a, int[] b) { int i = mismatch(a, b); return i < 0 || i == a.length || i == b.length ? a.length - b.length : Integer.compare(a[i], b[i]); }
}
class Collections {
  static <T> List<T> emptyList() { return List.of(); }
  static <T> Set<T> emptySet() { return Set.of(); }
  static <K, V> Map<K, V> emptyMap() { return Map.of(); }
  static <T> List<T> singletonList(T x) { return nCopies(1, x); }
  static <T> Set<T> singleton(T x) { return new HashSet<>(nCopies(1, x)); }
  static <T> List<T> nCopies(int n, T x) { List<T> all = new ArrayList<>(); while (n-- > 0) all.add(x); return $fixed(all, false); }
  static <T> List<T> unmodifiableList(List<T> all) { return $view(all); }
  static <T> Set<T> unmodifiableSet(Set<T> all) { return $view(all); }
  static <K, V> Map<K, V> unmodifiableMap(Map<K, V> all) { return $view(all); }
  static <T> void fill(List<T> all, T x) { all.replaceAll(old -> x); }
  static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
  static <T> Comparator<T> reverseOrder(Comparator<T> by) { return by == null ? reverseOrder() : by.reversed(); }
  static <T> void sort(List<T> all) { all.sort(null); }
  static <T> void sort(List<T> all, Comparator<T> by) { all.sort(by); }
  static void swap(List all, int a, int b) { all.set(a, all.set(b, all.get(a))); }
  static void reverse(List all) { for (int a = 0, b = all.size() - 1; a < b; a++, b--) swap(all, a, b); }
  static void rotate(List all, int n) { List old = new ArrayList(all); for (int i = 0; i < old.size(); i++) all.set(Math.floorMod(i + n, old.size()), old.get(i)); }
  static boolean disjoint(Collection a, Collection b) { return a.stream().noneMatch(x -> b.contains(x)); }
  static void shuffle(List all) { shuffle(all, new Random()); }
  static void shuffle(List all, Random random) { for (int i = all.size(); i > 1; i--) swap(all, i - 1, random.nextInt(i)); }
  static <T> boolean addAll(Collection<T> all, T... items) { boolean grew = false; for (T each : items) grew |= all.add(each); return grew; }
  static <T> T max(Collection<T> all, Comparator<T> by) { return all.stream().max(by).orElseThrow(() -> new NoSuchElementException()); }
  static <T> T max(Collection<T> all) { return max(all, Comparator.naturalOrder()); }
  static <T> T min(Collection<T> all, Comparator<T> by) { return max(all, by.reversed()); }
  static <T> T min(Collection<T> all) { return max(all, reverseOrder()); }
  static int frequency(Collection all, Object x) { return (int) all.stream().filter(each -> $equal(x, each)).count(); }
  static int binarySearch(List all, Object x) { return binarySearch(all, x, Comparator.naturalOrder()); }
  static int binarySearch(List all, Object x, Comparator by) {
    int low = 0, high = all.size() - 1;
    while (low <= high) {
      int middle = low + high >>> 1, order = by.compare(all.get(middle), x);
      if (order == 0) return middle;
      if (order < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
  static final List EMPTY_LIST = emptyList();
  static <T> Iterator<T> emptyIterator() { return new ArrayList<T>().iterator(); }
  static <K, V> Map<K, V> singletonMap(K key, V value) { return Map.of(key, value); }
  static <T> Collection<T> unmodifiableCollection(Collection<T> all) { return $view(all); }
  static <T> void copy(List<T> to, List<T> from) {
    if (from.size() > to.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
    for (int i = 0; i < from.size(); i++) to.set(i, from.get(i));
  }
  static <T> boolean replaceAll(List<T> all, T old, T fresh) { boolean has = all.contains(old); all.replaceAll(x -> $equal(old, x) ? fresh : x); return has; }
}
class Enumeration<T> {
  Iterator<T> at;
  Enumeration(Iterator<T> at) { this.at = at; }
  boolean hasMoreElements() { return at.hasNext(); }
  T nextElement() { return at.next(); }
}
static <T> Enumeration<T> $elements(List<T> all) { return new Enumeration<>(all.iterator()); }
static <K, V> Enumeration<K> $keys(Map<K, V> all) { return new Enumeration<>(all.keySet().iterator()); }
class EnumSet {
  static <T> TreeSet<T> of(T... items) { return new TreeSet<>($list(items)); }
  static <T> TreeSet<T> allOf(T[] constants) { return of(constants); }
  static <T> TreeSet<T> noneOf(T[] constants) { return new TreeSet<>(); }
}
class BitSet {
  TreeSet<Integer> ones = new TreeSet<>();
  BitSet() {}
  BitSet(int size) {}
  boolean get(int at) { return ones.contains(at); }
  void set(int at, boolean isOne) { if (isOne) ones.add(at); else ones.remove(at); }
  void set(int at) { set(at, true); }
  void clear(int at) { set(at, false); }
  void flip(int at) { set(at, !get(at)); }
  void clear() { ones.clear(); }
  boolean isEmpty() { return ones.isEmpty(); }
  int length() { return isEmpty() ? 0 : ones.last() + 1; }
  int nextClearBit(int at) { while (get(at)) at++; return at; }
  int cardinality() { return ones.size(); }
  int nextSetBit(int from) { Integer at = ones.ceiling(from); return at == null ? -1 : at; }
  String toString() { return "{" + String.join(", ", ones) + "}"; }
  void set(int from, int to) { while (from < to) set(from++); }
  void or(BitSet other) { ones.addAll(other.ones); }
  void and(BitSet other) { ones.retainAll(other.ones); }
  void andNot(BitSet other) { ones.removeAll(new TreeSet<>(other.ones)); }
  void xor(BitSet other) { for (int at : new TreeSet<>(other.ones)) flip(at); }
  boolean intersects(BitSet other) { return !Collections.disjoint(ones, other.ones); }
  IntStream stream() { return ones.stream().mapToInt(x -> x); }
  Object clone() { BitSet copy = new BitSet(); copy.or(this); return copy; }
  boolean equals(Object other) { return other instanceof BitSet that && ones.equals(that.ones); }
  int hashCode() {
    long hash = 1234;
    for (int word = 0; 64 * word < length(); word++) { long bits = 0; for (int at : ones.subSet(64 * word, 64 * word + 64)) bits |= 1L << at; hash ^= bits * (word + 1); }
    return (int) (hash >> 32 ^ hash);
  }
}
