// <chrono> and <random>. With the same seed, the numbers are those that g++ gives.

template <long NANOSECONDS> struct $unit { static const long size = NANOSECONDS; };
using nano = $unit<1>;
using micro = $unit<1000>;
using milli = $unit<1000000>;
template <class T, class U = $unit<1000000000>> struct duration {
  T ticks;
  duration(T ticks = 0) : ticks(ticks) {}
  duration(nanoseconds time) : ticks(time.$span() / U::size) {}
  T count() { return ticks; }
  double $span() { return (double) ticks * U::size; }
  static duration $of(double span) { return duration(T(span / U::size)); }
};
struct nanoseconds {
  long ticks;
  long count() { return ticks; }
  double $span() { return ticks; }
  static nanoseconds $of(double span) { return {long(span)}; }
  nanoseconds time_since_epoch() { return *this; }
  nanoseconds operator-(nanoseconds other) { return {ticks - other.ticks}; }
};
using microseconds = duration<long, micro>;
using milliseconds = duration<long, milli>;
using seconds = duration<long>;
template <class D, class E> D duration_cast(E time) { return D::$of(time.$span()); }
template <class D> void sleep_for(D) {}
template <class C> using time_point = nanoseconds;
struct steady_clock { using time_point = nanoseconds; static nanoseconds now() { return {$nanoseconds()}; } };
using system_clock = steady_clock;
using high_resolution_clock = steady_clock;

struct random_device { unsigned operator()() { return $clock(); } };
struct mt19937 {
  vector<unsigned> state;
  mt19937(unsigned value = 5489) { seed(value); }
  void seed(unsigned x) {
    state.clear();
    for (unsigned i = 1; i <= 624; x = 1812433253u * (x ^ (x >> 30)) + i++) state.push_back(x);
  }
  unsigned long operator()() {
    unsigned x = (state[0] & 0x80000000u) | (state[1] & 0x7fffffffu);
    x = state[397] ^ (x >> 1) ^ (x % 2 ? 0x9908b0dfu : 0);
    state.erase(state.begin()), state.push_back(x);
    x ^= x >> 11, x ^= (x << 7) & 0x9d2c5680u, x ^= (x << 15) & 0xefc60000u;
    return x ^ (x >> 18);
  }
  unsigned long $below(unsigned long n) {
    unsigned long product;
    do product = (*this)() * n; while ((unsigned) product < (1ul << 32) % n);
    return product >> 32;
  }
};
struct mt19937_64 {
  vector<unsigned long> state;
  mt19937_64(unsigned long x = 5489) { for (int i = 1; i <= 312; x = 6364136223846793005ul * (x ^ (x >> 62)) + i++) state.push_back(x); }
  unsigned long operator()() {
    unsigned long x = (state[0] & ~0x7ffffffful) | (state[1] & 0x7ffffffful);
    x = state[156] ^ (x >> 1) ^ (x % 2 ? 0xb5026f5aa96619e9ul : 0);
    state.erase(state.begin()), state.push_back(x);
    x ^= (x >> 29) & 0x5555555555555555ul, x ^= (x << 17) & 0x71d67fffeda60000ul, x ^= (x << 37) & 0xfff7eee000000000ul;
    return x ^ (x >> 43);
  }
};
struct default_random_engine {
  unsigned long state;
  default_random_engine(unsigned long x = 1) : state(x % 2147483647 ? x % 2147483647 : 1) {}
  unsigned long operator()() { return state = state * 16807 % 2147483647; }
  unsigned long $below(unsigned long n) {
    unsigned long scale = 2147483645 / n, x;
    do x = (*this)() - 1; while (x >= n * scale);
    return x / scale;
  }
};
template <class T = int> struct uniform_int_distribution {
  T low, high;
  T operator()(auto& engine) { return low + engine.$below((long) high - low + 1); }
  uniform_int_distribution(T low, T high) : low(low), high(high) {}
};
template <class T = double> struct uniform_real_distribution {
  T low, high;
  uniform_real_distribution(T low, T high) : low(low), high(high) {}
  T operator()(mt19937& engine) {
    double x = engine();
    return (x + engine() * 4294967296.0) / 18446744073709551616.0 * (high - low) + low;
  }
};
template <class I, class G> void shuffle(I first, I end, G&& engine) {
  long at = 1, size = end - first;
  if (size > 0 && size % 2 == 0) swap(first[at++], first[engine.$below(2)]);
  for (; at < size; at += 2) {
    long two = engine.$below((at + 1) * (at + 2));
    swap(first[at], first[two / (at + 2)]), swap(first[at + 1], first[two % (at + 2)]);
  }
}
template <class I> void random_shuffle(I first, I end) {
  for (long at = 1; at < end - first; at++) swap(first[at], first[rand() % (at + 1)]);
}
