// <utility>, <functional>, <iterator>, <memory>, <limits> and <stdexcept>, and the containers'
// rarer methods. A function named $name is a method: it takes its object as its first argument.

template <class T> T&& move(T&& x) { return x; }
template <class I, class O> O move(I at, I end, O out) { for (; at != end; ++at, ++out) *out = move(*at); return out; }
template <class T, class U> T exchange(T& x, U&& fresh) { T old = move(x); x = fresh; return old; }
template <class T, int N> void swap(T (&a)[N], T (&b)[N]) { swap_ranges(a, a + N, b); }
template <class T> optional<T> make_optional(T x) { return x; }

template <class T = void> struct less { bool operator()(const T& a, const T& b) { return a < b; } };
template <> struct less<void> { bool operator()(auto&& a, auto&& b) { return a < b; } };
template <class T = void> struct greater { bool operator()(const T& a, const T& b) { return a > b; } };
template <> struct greater<void> { bool operator()(auto&& a, auto&& b) { return a > b; } };
template <class T = void> struct less_equal { bool operator()(auto&& a, auto&& b) { return a <= b; } };
template <class T = void> struct greater_equal { bool operator()(auto&& a, auto&& b) { return a >= b; } };
template <class T = void> struct equal_to { bool operator()(auto&& a, auto&& b) { return a == b; } };
template <class T = void> struct plus { T operator()(const T& a, const T& b) { return a + b; } };
template <> struct plus<void> { auto operator()(auto&& a, auto&& b) { return a + b; } };
template <class T = void> struct minus { T operator()(const T& a, const T& b) { return a - b; } };
template <class T = void> struct multiplies { T operator()(const T& a, const T& b) { return a * b; } };
template <> struct multiplies<void> { auto operator()(auto&& a, auto&& b) { return a * b; } };
template <class T> struct divides { T operator()(const T& a, const T& b) { return a / b; } };
template <class T = void> struct not_equal_to { bool operator()(auto&& a, auto&& b) { return a != b; } };
template <class T, class U> struct is_same { static const bool value = false; };
template <class T> struct is_same<T, T> { static const bool value = true; };
template <class T> struct is_floating_point { static const bool value = is_same_v<T, double> || is_same_v<T, float> || is_same_v<T, long double>; };
template <class T> struct is_unsigned {
  static const bool value = is_same_v<T, bool> || is_same_v<T, uint8_t> || is_same_v<T, uint16_t> || is_same_v<T, unsigned> || is_same_v<T, size_t>;
};
template <class T> struct is_integral {
  static const bool value = is_unsigned_v<T> || is_same_v<T, char> || is_same_v<T, short> || is_same_v<T, int> || is_same_v<T, long>;
};
template <class T> struct is_arithmetic { static const bool value = is_integral_v<T> || is_floating_point_v<T>; };
template <bool B, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool B, class T = void> using enable_if_t = typename enable_if<B, T>::type;
template <class T> struct remove_reference { using type = T; };
template <class T> using remove_reference_t = T;
template <class T> using forward_list = list<T>;
template <class T> struct hash { size_t operator()(const T& x) { return $hash(x); } };

template <class C> auto begin(C& all) { return all.begin(); }
template <class T, int N> T* begin(T (&all)[N]) { return all; }
template <class C> auto end(C& all) { return all.end(); }
template <class T, int N> T* end(T (&all)[N]) { return all + N; }
template <class C> size_t size(C& all) { return end(all) - begin(all); }
template <class C> bool empty(C& all) { return begin(all) == end(all); }
template <class C> auto data(C& all) { return &*begin(all); }
template <class C> auto cbegin(C& all) { return begin(all); }
template <class C> auto cend(C& all) { return end(all); }
template <class C> auto rbegin(C& all) { return reverse_iterator<decltype(end(all))>{end(all)}; }
template <class C> auto rend(C& all) { return reverse_iterator<decltype(end(all))>{begin(all)}; }
template <class I> void advance(I& at, long n) { while (n-- > 0) ++at; }
template <class T> void advance(T*& at, long n) { at += n; }
template <class I> I next(I at, long n = 1) { advance(at, n); return at; }
template <class I> I prev(I at, long n = 1) { while (n-- > 0) --at; return at; }
template <class I> long distance(I at, I end) { long n = 0; for (; at != end; ++at) n++; return n; }
template <class T> long distance(T* at, T* end) { return end - at; }
template <class I> struct iterator_traits;
template <class T> struct iterator_traits<T*> { using value_type = T; using difference_type = long; };
template <class C, class T, class D = long, class P = T, class R = T> struct iterator {};
struct forward_iterator_tag {};
struct input_iterator_tag {};
struct bidirectional_iterator_tag {};
struct random_access_iterator_tag {};
template <class I> struct reverse_iterator {
  I at;
  I base() { return at; }
  auto& operator*() { return *(at - 1); }
  I operator->() { return at - 1; }
  auto& operator[](long n) { return *(at - 1 - n); }
  reverse_iterator& operator++() { --at; return *this; }
  reverse_iterator& operator--() { ++at; return *this; }
  reverse_iterator operator++(int) { return {at--}; }
  reverse_iterator operator--(int) { return {at++}; }
  reverse_iterator operator+(long n) { return {at - n}; }
  reverse_iterator operator-(long n) { return {at + n}; }
  long operator-(reverse_iterator other) { return other.at - at; }
  bool operator==(reverse_iterator other) { return at == other.at; }
  bool operator!=(reverse_iterator other) { return at != other.at; }
};
template <class C> auto $rbegin(C&& all) { return reverse_iterator<decltype(all.end())>{all.end()}; }
template <class C> auto $rend(C&& all) { return reverse_iterator<decltype(all.end())>{all.begin()}; }
template <class C> auto $crbegin(C&& all) { return all.rbegin(); }
template <class C> auto $crend(C&& all) { return all.rend(); }
template <class C> struct $appender {
  C* all;
  $appender& operator*() { return *this; }
  $appender& operator++() { return *this; }
  $appender operator++(int) { return *this; }
  void operator=(const typename C::value_type& x) { all->insert(all->end(), x); }
};
template <class C> auto back_inserter(C& all) { return $appender<C>{&all}; }
template <class C> struct $inserter {
  C* all;
  long at, step;
  $inserter& operator*() { return *this; }
  $inserter& operator++() { return *this; }
  void operator=(const typename C::value_type& x) { all->insert(next(all->begin(), at), x), at = min<long>(at + step, all->size()); }
};
template <class C, class I> auto inserter(C& all, I at) { return $inserter<C>{&all, distance(all.begin(), at), 1}; }
template <class C> auto front_inserter(C& all) { return $inserter<C>{&all, 0, 0}; }
template <class T> struct istream_iterator {
  istream* in = nullptr;
  T value;
  istream_iterator() {}
  istream_iterator(istream& from) : in(&from) { ++*this; }
  T& operator*() { return value; }
  istream_iterator& operator++() { if (!(*in >> value)) in = nullptr; return *this; }
  bool operator!=(const istream_iterator& other) { return !in != !other.in; }
};
template <class T> struct ostream_iterator {
  ostream& out;
  string after;
  ostream_iterator(ostream& out, string after = "") : out(out), after(after) {}
  ostream_iterator& operator*() { return *this; }
  ostream_iterator& operator++() { return *this; }
  void operator=(const T& x) { out << x << after; }
};

template <class C, class I> C $range(I at, I end) { C all; copy(at, end, back_inserter(all)); return all; }
template <class C, class I> void $assign(C& all, I at, I end) { all = $range<C>(at, end); }
template <class C, class I> void $insert(C& all, I at, I end) { copy(at, end, back_inserter(all)); }
template <class C, class P, class I> void $insert(C& all, P place, I at, I end) {
  for (; at != end; ++at) place = all.insert(place, *at) + 1;
}
template <class C> void $insert(C& all, initializer_list<typename C::value_type> items) { all.insert(items.begin(), items.end()); }
template <class C> void $assign(C& all, const C& other) { all = other; }
template <class C, class K, class V> auto $try_emplace(C& all, K key, V value) { return all.insert({key, value}); }
template <class C, class K> auto $try_emplace(C& all, K key) { return all.insert({key, {}}); }
template <class C, class K, class V> void $insert_or_assign(C& all, K key, V value) { all[key] = value; }
template <class C> void $swap(C& a, C& b) { swap(a, b); }
template <class C, class T> void $fill(C& all, T x) { fill(all.begin(), all.end(), x); }
template <class C> void $reverse(C& all) { reverse(all.begin(), all.end()), all.$shuffled(); }
template <class C, class F = less<>> void $sort(C& all, F f = F()) { stable_sort(all.begin(), all.end(), f), all.$shuffled(); }
template <class C> void $unique(C& all) { all.erase(unique(all.begin(), all.end()), all.end()); }
template <class C, class F> void $remove_if(C& all, F f) {
  for (auto at = all.begin(); at != all.end();) if (f(*at)) at = all.erase(at); else ++at;
}
template <class C, class T> void $remove(C& all, T x) { all.remove_if([&](auto& each) { return each == x; }); }
template <class T> void $merge(list<T>& a, list<T>& b) { a.splice(a.end(), b), a.sort(); }
template <class C, class K> auto $equal_range(C& all, K key) { return make_pair(all.lower_bound(key), all.upper_bound(key)); }
template <class T, class U> T $value_or(const optional<T>& x, U other) { if (x) return *x; return other; }
string& $insert(string& text, size_t at, size_t n, char c) { return text.insert(at, string(n, c)); }
string& $replace(string& text, size_t at, size_t n, size_t count, char c) { return text.replace(at, n, string(count, c)); }
template <class I> string& $append(string& text, I* at, I* end) { return text += string(at, end); }
string& $assign(string& text, string other, size_t at, size_t n) { return text = other.substr(at, n); }
string& $replace(string& text, char* at, char* end, string other) { return text.replace(at - text.begin(), end - at, other); }
void $insert(string& text, char* at, size_t n, char c) { text.insert(at - text.begin(), string(n, c)); }
string& $append(string& text, string other, size_t at, size_t n) { return text += other.substr(at, n); }
string& $append(string& text, const string& other, size_t at) { return text += other.substr(at); }
string& $append(string& text, const char* other, size_t n) { return text += string(other, n); }
ostream& $write(ostream& out, const char* text, long n) { return out << string(text, n); }
string& $assign(string& text, size_t n, char c) { return text = string(n, c); }
void $resize(string& text, size_t n, char c = 0) { text = (text + string(n, c)).substr(0, n); }
void $remove_prefix(string& text, size_t n) { text.erase(0, n); }
void $remove_suffix(string& text, size_t n) { text.erase(text.size() - n); }

template <class T, class C = vector<T>, class F = less<T>> class priority_queue {
  C c;
  F comp;
  priority_queue() {}
  explicit priority_queue(const F& f) : comp(f) {}
  template <class I> priority_queue(I at, I end, F f = F()) : c(at, end), comp(f) { make_heap(c.begin(), c.end(), comp); }
  priority_queue(const F& f, C items) : priority_queue(items.begin(), items.end(), f) {}
  bool empty() { return c.empty(); }
  size_t size() { return c.size(); }
  T& top() { return c.front(); }
  void push(T x) { c.push_back(move(x)), push_heap(c.begin(), c.end(), comp); }
  void emplace(T x) { push(move(x)); }
  void pop() { top(), pop_heap(c.begin(), c.end(), comp), c.pop_back(); }
};
template <int N> struct bitset {
  vector<bool> bits;
  bitset(unsigned long x = 0) { for (int i = 0; i < N; i++, x /= 2) bits.push_back(x % 2); }
  bitset(string text) : bitset(0ul) { for (size_t i = 0, n = min<size_t>(N, text.size()); i < n; i++) bits[i] = text[n - 1 - i] == '1'; }
  bool& operator[](size_t i) { return bits[i]; }
  bool test(size_t i) { return bits.at(i); }
  void set(size_t i, bool x = true) { bits.at(i) = x; }
  void reset(size_t i) { set(i, false); }
  bitset& flip(size_t i) { set(i, !test(i)); return *this; }
  void set() { bits.assign(N, true); }
  void reset() { bits.assign(N, false); }
  bitset& flip() { return *this = ~*this; }
  bool any() { return count() > 0; }
  bool none() { return count() == 0; }
  bool all() { return count() == N; }
  unsigned long to_ullong() { return to_ulong(); }
  unsigned long to_ulong() { unsigned long x = 0; for (int i = N; i--;) x = 2 * x + bits[i]; return x; }
  template <class F> static bitset $of(F f) { bitset x; for (int i = 0; i < N; i++) x.bits[i] = f(i); return x; }
  bitset operator~() { return $of([&](int i) { return !bits[i]; }); }
  bitset operator&(const bitset& x) { return $of([&](int i) { return bits[i] && x.bits[i]; }); }
  bitset operator|(const bitset& x) { return $of([&](int i) { return bits[i] || x.bits[i]; }); }
  bitset operator^(const bitset& x) { return $of([&](int i) { return bits[i] != x.bits[i]; }); }
  bitset operator<<(int n) { return $of([&](int i) { return i >= n && bits[i - n]; }); }
  bitset operator>>(int n) { return $of([&](int i) { return i + n < N && bits[i + n]; }); }
  void operator|=(const bitset& x) { *this = *this | x; }
  void operator&=(const bitset& x) { *this = *this & x; }
  bool operator==(const bitset& x) { return bits == x.bits; }
  bool operator!=(const bitset& x) { return bits != x.bits; }
  size_t size() { return N; }
  size_t count() { return std::count(bits.begin(), bits.end(), true); }
  string to_string() { string text; for (bool bit : bits) text = char('0' + bit) + text; return text; }
  friend ostream& operator<<(ostream& out, const bitset& x) { return out << x.to_string(); }
};

template <class P> auto $get(P&& p) { return &*p; }
template <class P> auto $release(P&& p) { auto old = &*p; $forget(p); return old; }
template <class P> void $reset(P& p) { p = nullptr; }
template <class P, class T> void $reset(P& p, T* fresh) { p = P(fresh); }
template <class P> long $use_count(P&& p) { return $owners(p); }
template <class P> bool $expired(P&& p) { return $owners(p) == 0; }
template <class T> shared_ptr<T> $lock(const weak_ptr<T>& p) { return shared_ptr<T>(p.expired() ? nullptr : p.get()); }
template <class T, class P> shared_ptr<T> dynamic_pointer_cast(P&& p) { return shared_ptr<T>(dynamic_cast<T*>(p.get())); }
template <class T, class P> shared_ptr<T> static_pointer_cast(P&& p) { return shared_ptr<T>((T*) p.get()); }
template <class T> struct enable_shared_from_this { auto shared_from_this() { return shared_ptr<T>((T*) this); } };

template <class T> struct numeric_limits {
  static T max() { return T(-1) > 0 ? T(-1) : T(~0ul >> (65 - 8 * sizeof(T))); }
  static T min() { return T(-1) > 0 ? 0 : -max() - 1; }
  static T lowest() { return min(); }
};
template <> struct numeric_limits<double> {
  static double max() { return DBL_MAX; }
  static double min() { return DBL_MIN; }
  static double lowest() { return -DBL_MAX; }
  static double infinity() { return HUGE_VAL; }
  static double epsilon() { return DBL_EPSILON; }
};
template <> struct numeric_limits<float> {
  static float max() { return FLT_MAX; }
  static float min() { return FLT_MIN; }
  static float lowest() { return -FLT_MAX; }
  static float infinity() { return INFINITY; }
  static float epsilon() { return FLT_EPSILON; }
};

struct exception { virtual const char* what() { return "std::exception"; } virtual ~exception() {} };
struct bad_alloc : exception { const char* what() { return "std::bad_alloc"; } };
struct bad_optional_access : exception { const char* what() { return "bad optional access"; } };
struct $error : exception { string message; $error(string text) : message(text) {} const char* what() { return message.c_str(); } };
struct runtime_error : $error { using $error::$error; };
struct logic_error : $error { using $error::$error; };
struct overflow_error : runtime_error { using runtime_error::runtime_error; };
struct underflow_error : runtime_error { using runtime_error::runtime_error; };
struct range_error : runtime_error { using runtime_error::runtime_error; };
struct invalid_argument : logic_error { using logic_error::logic_error; };
struct out_of_range : logic_error { using logic_error::logic_error; };
struct domain_error : logic_error { using logic_error::logic_error; };
struct length_error : logic_error { using logic_error::logic_error; };
