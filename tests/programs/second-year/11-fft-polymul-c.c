/* Lecture 11 demo: multiplying polynomials in O(n log n) with the FFT */
#include <complex.h>
#include <math.h>
#include <stdio.h>

#define N 8 /* a power of two, above the degree of the product */
typedef double complex cplx;

/* sign = -1: evaluate at the roots of unity; sign = +1: interpolate */
void fft(int n, cplx a[n], int sign)
{
  if (n == 1) return;

  cplx even[n/2], odd[n/2];
  for (int k = 0; k < n/2; k++) {
    even[k] = a[2*k];
    odd[k]  = a[2*k + 1];
  }
  fft(n/2, even, sign);                  /* T(n/2) */
  fft(n/2, odd,  sign);                  /* T(n/2) */
  for (int k = 0; k < n/2; k++) {        /* O(n)   */
    cplx t = cexp(sign * 2 * M_PI * I * k / n) * odd[k];
    a[k]       = even[k] + t;
    a[k + n/2] = even[k] - t;
  }
}

void show(const char *name, const cplx *p)
{
  printf("%s(x) =", name);
  for (int k = 0; k < N; k++) {
    long c = lround(creal(p[k]));
    if (c) printf(" %+ldx^%d", c, k);
  }
  putchar('\n');
}

int main(void)
{
  cplx p[N] = {3, -2, 0, 5}, q[N] = {1, 4, 2, -1}, r[N];

  show("p", p);
  show("q", q);
  fft(N, p, -1);
  fft(N, q, -1);
  for (int k = 0; k < N; k++) r[k] = p[k] * q[k] / N;
  fft(N, r, +1);
  show("pq", r);
  return 0;
}
