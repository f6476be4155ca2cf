#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void w(void *o, char *s) {
  fprintf(o, "%s", s);
  fputs(s, (FILE *)o);
}
struct L {
  FILE *f;
};
int n;
int next(void) { return n++; }
char *none(void) { return NULL; }
#define KIND(x) \
  _Generic((x), int: "int", double: "double", char *: "text", const char *: "text", unsigned: "u", default: "other")

#include <setjmp.h>
jmp_buf top;
void down(jmp_buf e, int n) {
  if (n == 0) longjmp(e, 0);
  down(e, n - 1);
  puts("never");
}
int safe(int k) {
  jmp_buf e;
  int r = setjmp(e);
  if (r) return r + 10;
  if (k) longjmp(top, k);
  down(e, 3);
  return 0;
}
#include <complex.h>
void s(double complex z) { printf("(%g %g)", creal(z), cimag(z)); }

#include <iso646.h>

#define MAX(a, b)                   \
  ({                                \
    __typeof__(a) x = (a), y = (b); \
    x > y ? x : y;                  \
  })

int first(int *a) { return __builtin_expect(a[0], 0); }
typedef unsigned __int128 u128;
void out(u128 x) {
  if (x > 9) out(x / 10);
  putchar('0' + x % 10);
}
int cmp(const void *a, const void *b) { return (int)(intptr_t)a - (int)(intptr_t)b; }
#define SWAP(a, b) \
  ({               \
    int t = a;     \
    a = b;         \
    b = t;         \
    (void)0;       \
  })
#define SUM(n)                             \
  ({                                       \
    int s = 0;                             \
    for (int i = 0; i < n; i++) s += f(i); \
    s;                                     \
  })
int f(int n) { return n < 2 ? 1 : SUM(n); }

int main() {
  {
    w(stdout, "a");
    w(stderr, "b");
    struct L l = {stdout};
    putc('c', l.f);
    FILE *a[] = {stderr, stdout};
    fprintf(a[1], "%d", a[1] == stdout);
    puts("");
  }
  {
    printf("%d", next() ?: 7);
    printf("%d", next() ?: 7);
    printf("%d%s", n, none() ?: "x");
    puts("");
  }
  {
    printf("%s %s %s %s %s %s", KIND(1), KIND(1.0), KIND("a"), KIND('a'), KIND(1u), KIND(1.0f));
    puts("");
  }
  {
    volatile int tries = 0;
    switch (setjmp(top)) {
      case 0:
        printf("first ");
        break;
      case 2:
        printf("two ");
        break;
      default:
        printf("other ");
    }
    printf("%d ", safe(0));
    if (++tries < 3) safe(tries + 1);
    for (int i = 0; i < 2; i++)
      if (!setjmp(top))
        down(top, i);
      else
        printf("back%d ", i);
    puts("");
  }
  {
    double complex a = 1 + 2 * I, b = 3;
    complex double v[2] = {2};
    s(a * a);
    s(a / (b - I));
    s(2 / a);
    s(-a);
    s(conj(a) - 1);
    s(1 - a);
    s(cexp(I * M_PI / 3));
    a *= b;
    a += 1;
    a /= 2;
    s(a);
    s(v[1]);
    double complex *p = malloc(2 * sizeof *p);
    p[0] = a;
    p[1] = p[0];
    p[0] += I;
    s(p[1]);
    s(I);
    printf("%g %g %d %zu", cabs(a), carg(a), a == p[1], sizeof a);
    free(p);
    puts("");
  }
  {
    int total = 0, a[3] = {1, 2, 3};
    int sum(int i) {
      total++;
      return i == 3 ? 0 : a[i] + sum(i + 1);
    }
    int by(const void *x, const void *y) { return *(int *)y - *(int *)x; }
    printf("%d", sum(0));
    qsort(a, 3, sizeof(int), by);
    printf(" %d %d", total, a[0]);
    puts("");
  }
  {
    printf("%d", (1 and not 0) or 2 not_eq 2);
    puts("");
  }
  {
    char t[] = "a,,b", u[] = ",c,d,", *r = t, *w, *k;
    while ((w = strsep(&r, ","))) printf("[%s]", w);
    for (w = strtok_r(u, ",", &k); w; w = strtok_r(NULL, ",", &k)) printf("<%s>", w);
    int e;
    double f = frexp(-0.3, &e);
    printf("%zu %g %d %lld %ld", strnlen("abc", 2), f, e, lldiv(-7, 2).rem, ldiv(7, 2).quot);
    srandom(3);
    printf(" %ld", random());
    puts("");
  }
  {
    printf("%d", MAX(1, 2));
    puts("");
  }
  {
    printf("%d", first((int[]){3}));
    int r;
    printf("%d", __builtin_add_overflow(INT_MAX, 1, &r));
    printf("%d", __builtin_mul_overflow(2, 3, &r));
    printf("%d", r);
    puts("");
  }
  {
    intptr_t k = 5;
    void *p = (void *)k;
    printf("%d", (int)(intptr_t)p);
    puts("");
  }
  {
    __int128 x = 1;
    x <<= 70;
    printf("%d", (int)(x % 1000));
    puts("");
  }
  {
    int *p = alloca(8);
    p[1] = 2;
    printf("%d", p[1]);
    puts("");
  }
  {
    u128 f = 1;
    for (int i = 1; i <= 30; i++) f *= i;
    out(f);
    __int128_t n = -1, z[2] = {0};
    putchar(' ');
    out(n);
    unsigned long long m = -59;
    printf(" %llu %d %zu %g %d", (unsigned long long)((u128)(m - 1) * (m - 2) % m), (int)(n >> 100), sizeof n,
           (double)f, z[1] < m);
    n = 1e30;
    n++;
    out(n);
    puts("");
  }
  {
    void *v[3];
    for (long i = 0; i < 3; i++) v[i] = (void *)(i - 1);
    printf("%d %ld %d %d", cmp(v[0], v[2]), (long)v[1], v[1] == NULL, v[0] == (void *)-1L);
    puts("");
  }
  {
    int p = 1, q = 2;
    SWAP(p, q);
    ({
      if (p) puts("a");
    });
    printf("%d %d", p, f(5));
    puts("");
  }
}
