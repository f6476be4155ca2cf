// What C and C++ share.

struct div_t { int quot, rem; };
div_t div(int a, int b) { div_t both = {a / b, a % b}; return both; }
void *memchr(void *start, int byte, size_t n) {
  for (char *at = (char *) start; n > 0; n--, at++) if (*at == (char) byte) return at;
  return NULL;
}
char *strpbrk(char *text, char *some) { text += strcspn(text, some); return *text ? text : NULL; }
int strncasecmp(char *a, char *b, size_t n) {
  while (n > 1 && *a && tolower(*a) == tolower(*b)) a++, b++, n--;
  return n ? tolower(*a & 255) - tolower(*b & 255) : 0;
}
char *strndup(char *text, size_t n) { return strncat((char *) calloc(n + 1, 1), text, n); }
double modf(double x, double *whole) { return x - (*whole = trunc(x)); }
int isfinite(double x) { return !isnan(x) && !isinf(x); }
int ferror(FILE *stream) { return 0; }
size_t fread(char *buffer, size_t size, size_t count, FILE *stream) {
  size_t n = 0;
  for (int code; n < size * count && (code = getc(stream)) != EOF;) buffer[n++] = code;
  return n / size;
}
struct timeval { long tv_sec, tv_usec; };
int gettimeofday(struct timeval *now, void *zone) { now->tv_usec = clock() % 1000000, now->tv_sec = time(NULL); return 0; }
struct timespec { long tv_sec, tv_nsec; };
int clock_gettime(int kind, struct timespec *now) { now->tv_nsec = clock() % 1000000 * 1000, now->tv_sec = time(NULL); return 0; }
