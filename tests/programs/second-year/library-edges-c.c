#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int c(const void *a, const void *b) {
  printf("%d%d ", *(int *)a, *(int *)b);
  return *(int *)a - *(int *)b;
}
#define SQ(x) x *x
#define S(x) #x
#define X(x) S(x)
#define C(a, b) a##b
#define N 4
#define P(f, ...) printf(f, ##__VA_ARGS__)

int main() {
  {
    printf(
        "%5.2s|%-+5d|% d|%05d|%#x|%#o|%.0f|%.0f|%g|%g|%#g|%e|%.3d|%.0d|%*d|%-*d|%.*f|%hhd|%lu|%5c|%08.2f|%+.1e",
        "abc", 3, 4, -5, 255, 8, 0.5, 1.5, 1e5, 1e-5, 1.0, 0.0, 7, 0, -3, 1, 3, 2, 1, 0.25, 300, -1L, 'x',
        -1.005, 99.96);
    puts("");
  }
  {
    char b[4];
    printf("%d %s", snprintf(b, 4, "%d", 123456), b);
    printf("%d", snprintf(NULL, 0, "%s", "abc"));
    printf("%d", puts("ab") >= 0);
    printf("%f %G", INFINITY, -INFINITY);
    puts("");
  }
  {
    int a = 0, b = 0, n = 0;
    char s[9], c = '?';
    printf("%d", sscanf("12,ab 7", "%d,%1s%c%n", &a, s, &c, &n));
    printf("%d%s%c%d", a, s, c, n);
    printf("%d", sscanf("", "%d", &a));
    printf("%d", sscanf("x", "%d", &a));
    printf("%d", sscanf(" ", "%d", &a));
    printf("%d", sscanf("1234", "%2d%*1d%d", &a, &b));
    printf("%d%d", a, b);
    printf("%d", sscanf("5", "%d %d", &a, &b));
    printf("%d", sscanf("", "a%d", &a));
    puts("");
  }
  {
    char s[20];
    float f, g;
    int n = sscanf("1.2345", "%3f%f", &f, &g);
    printf("%d %g %g", n, f, g);
    n = sscanf("ab-c]d", "%[a-b-]", s);
    printf("%d%s", n, s);
    n = sscanf("\nx", "%[^\n]", s);
    printf("%d", n);
    int d;
    n = sscanf("5 %", "%d%%", &d);
    printf("%d", n);
    n = sscanf("-12", "%2d", &d);
    printf("%d", d);
    n = sscanf("5 % 6", "%d%%%d", &d, &d);
    printf("%d", n);
    puts("");
  }
  {
    char s[] = ",a,,b,", *t = strtok(s, ",");
    while (t) {
      printf("[%s]", t);
      t = strtok(NULL, ",");
    }
    char d[6] = "zzzzz";
    strncpy(d, "ab", 4);
    printf("%d%c", d[3], d[4]);
    strncat(d, "cdef", 2);
    printf("%s", d);
    printf("%d", (int)(strchr(d, 0) - d));
    printf("%s%s", strrchr("a/b/c", '/'), strstr("abc", ""));
    printf("%zu%zu", strspn("aab", "a"), strcspn("abc", "x"));
    puts("");
  }
  {
    char *e;
    printf("%ld", strtol(" -0x1Az", &e, 0));
    printf("%s", e);
    printf("%ld", strtol("z", &e, 10));
    printf("%s", e);
    printf("%ld", strtol("  +", &e, 10));
    printf("[%s]", e);
    printf("%lu", strtoul("-1", 0, 10));
    printf("%g", strtod("1e+x", &e));
    printf("%s", e);
    printf("%d %d %g", atoi("99999999999"), atoi("1e3"), atof(".5"));
    printf("%ld", strtol("0x", &e, 16));
    printf("%s", e);
    puts("");
  }
  {
    char a[] = "abc", b[] = "abz";
    printf("%d %d %d", strcmp(a, b) < 0, strncmp(a, b, 2), memcmp(a, b, 3) < 0);
    int x[] = {256}, y[] = {1};
    printf("%d", memcmp(x, y, 4) < 0);
    puts("");
  }
  {
    div_t d = div(-7, 2);
    printf("%d %d %d %d", d.quot, d.rem, -7 % 2, -7 >> 1);
    unsigned u = 1;
    printf("%d %d %u", -1 < u, -1L < u, u - 2);
    char c = 200;
    unsigned char k = 200;
    printf("%d %d %d", c, k + k, (char)(k + k));
    printf("%zu %zu %zu", sizeof 'a', sizeof(c + c), sizeof "ab");
    printf("%d", 0xffffffff > -1);
    printf("%d", 4294967295 > -1);
    puts("");
  }
  {
    float f = 0.1f;
    f += 0.2;
    printf("%.10f %.10f %d %.10f", f, f * 3, 0.1f == 0.1, sqrtf(2));
    int n = 7;
    n *= 1.5;
    n /= 0.4;
    printf(" %d %lld", n, (long long)1e18);
    printf(" %f", (float)16777217);
    puts("");
  }
  {
    int v[] = {3, 1, 2, 5, 4, 2};
    qsort(v, 6, sizeof(int), c);
    int k = 2;
    printf("%d", (int)((int *)bsearch(&k, v, 6, sizeof(int), c) - v));
    puts("");
  }
  {
    srand(0);
    printf("%d", rand());
    srand(-1);
    printf(" %d", rand());
    srand(3000000000u);
    printf(" %d %d", rand(), RAND_MAX);
    puts("");
  }
  {
    struct P {
      int a[2];
      char n[3];
    } p = {1, 2, "ab"}, q = p, r[] = {[2] = {.n = "x"}, {{7}}};
    q.a[0] = 9;
    printf("%d%s%zu%d", p.a[0], q.n, sizeof r, r[3].a[0]);
    int m[][2] = {1, 2, 3};
    printf("%zu%d", sizeof m, m[1][1]);
    puts("");
  }
  {
    P("%d %s %s %s %d", SQ(1 + 2), S(N), X(N), S(a + "b\n"), C(1, 2));
    P("%d %s", __LINE__, S(x[i] == -1));
    puts("");
  }
  {
    printf("%d %d %d %d %d", toupper(EOF), ispunct('_') != 0, isspace('\v') != 0, isxdigit('g'),
           isprint(127));
    printf("%c%c%c%d", '\101', '\x42', "\1234"[1], '\e');
    puts("");
  }
  return 0;
}
