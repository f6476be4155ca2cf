// <complex>, as far as a Fourier transform or a fractal needs it.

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
