// <complex> and <valarray>, as far as a Fourier transform or a fractal needs them.

template <class T> struct complex {
  T re, im;
  complex(T re = 0, T im = 0) : re(re), im(im) {}
  T real() { return re; }
  T imag() { return im; }
  complex operator-() { return {-re, -im}; }
  friend complex operator+(complex a, complex b) { return {a.re + b.re, a.im + b.im}; }
  friend complex operator-(complex a, complex b) { return {a.re - b.re, a.im - b.im}; }
  friend complex operator*(complex a, complex b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
  friend complex operator*(complex a, T x) { return {a.re * x, a.im * x}; }
  friend complex operator*(T x, complex a) { return a * x; }
  friend complex operator/(complex a, T x) { return {a.re / x, a.im / x}; }
  friend bool operator==(complex a, complex b) { return a.re == b.re && a.im == b.im; }
  void operator+=(complex other) { *this = *this + other; }
  void operator-=(complex other) { *this = *this - other; }
  void operator*=(complex other) { *this = *this * other; }
  void operator/=(T x) { *this = *this / x; }
  friend ostream& operator<<(ostream& out, complex a) {
    ostringstream text;
    text.copyfmt(out), text << setw(0) << '(' << a.re << ',' << a.im << ')';
    return out << text.str();
  }
};
template <class T> T real(complex<T> a) { return a.re; }
template <class T> T imag(complex<T> a) { return a.im; }
template <class T> T abs(complex<T> a) { return hypot(a.re, a.im); }
template <class T> T norm(complex<T> a) { return a.re * a.re + a.im * a.im; }
template <class T> complex<T> conj(complex<T> a) { return {a.re, -a.im}; }
template <class T> complex<T> polar(T size, T angle) { return {size * cos(angle), size * sin(angle)}; }
template <class T> complex<T> exp(complex<T> a) { return polar<T>(exp(a.re), a.im); }

struct slice { size_t from, count, step; slice(size_t from, size_t count, size_t step) : from(from), count(count), step(step) {} };
template <class T> struct $sliced { vector<T>* whole; slice part; };
template <class T> struct valarray {
  vector<T> items;
  valarray() {}
  explicit valarray(size_t n) : items(n) {}
  valarray(const T& x, size_t n) : items(n, x) {}
  valarray(const T* from, size_t n) : items(from, from + n) {}
  valarray(initializer_list<T> all) : items(all.begin(), all.end()) {}
  valarray($sliced<T> some) { for (size_t i = 0; i < some.part.count; i++) items.push_back((*some.whole)[some.part.from + i * some.part.step]); }
  size_t size() { return items.size(); }
  T& operator[](size_t i) { return items[i]; }
  $sliced<T> operator[](slice part) { return {&items, part}; }
  T* begin() { return items.begin(); }
  T* end() { return items.end(); }
  template <class F> valarray apply(F f) { valarray all = *this; for (T& x : all.items) x = f(x); return all; }
  void operator*=(const valarray& other) { for (size_t i = 0; i < size(); i++) items[i] *= other.items[i]; }
  template <class U> void operator/=(U by) { for (T& x : items) x /= by; }
  friend valarray operator*(valarray a, const valarray& b) { a *= b; return a; }
};
