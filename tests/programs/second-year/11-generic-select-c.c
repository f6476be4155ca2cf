/// Type-generic quickselect with a qsort-style interface.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef int (*cmp_fn)(const void *, const void *);

#define DEFINE_CMP(T)                                  \
  static int cmp_##T(const void *a, const void *b) {   \
    T x = *(const T *)a, y = *(const T *)b;            \
    return (x > y) - (x < y);                          \
  }
DEFINE_CMP(int)
DEFINE_CMP(double)

static int cmp_str(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

#define LEN(a) (sizeof(a) / sizeof *(a))
#define CMP_FOR(x) _Generic((x), int: cmp_int, double: cmp_double, default: cmp_str)
#define MEDIAN(a) (*(__typeof__(&(a)[0]))nth(a, LEN(a), sizeof *(a), LEN(a) / 2, CMP_FOR(*(a))))

static uint32_t xorshift(void) {
  static uint32_t s = 0x9E3779B9u;
  s ^= s << 13;
  s ^= s >> 17;
  return s ^= s << 5;
}

static void swap_bytes(unsigned char *a, unsigned char *b, size_t n) {
  while (n--) {
    unsigned char t = *a;
    *a++ = *b;
    *b++ = t;
  }
}

/// Returns a pointer to the k-th smallest element. Reorders the input.
void *nth(void *base, size_t n, size_t size, size_t k, cmp_fn cmp) {
  unsigned char *lo = base, *last = lo + (n - 1) * size, *store = lo;
  if (n == 1) return base;

  swap_bytes(lo + xorshift() % n * size, last, size);
  for (unsigned char *p = lo; p < last; p += size) {
    if (cmp(p, last) < 0) {
      swap_bytes(p, store, size);
      store += size;
    }
  }
  swap_bytes(store, last, size);

  size_t rank = (size_t)(store - lo) / size;
  if (k == rank) return store;
  return k < rank ? nth(lo, rank, size, k, cmp)
                  : nth(store + size, n - rank - 1, size, k - rank - 1, cmp);
}

int main(void) {
  int xs[] = {29, 4, 71, 18, 55, 9, 42, 63, 37, 1, 88};
  double ds[] = {2.5, -0.75, 9.125, 3.0, 1e-3};
  const char *ss[] = {"pear", "fig", "plum", "apple", "kiwi", "mango", "date"};

  printf("int:    %d\n", MEDIAN(xs));
  printf("double: %g\n", MEDIAN(ds));
  printf("string: %s\n", MEDIAN(ss));
  return 0;
}
