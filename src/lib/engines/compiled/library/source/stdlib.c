// What C and C++ share.

struct div_t { int quot, rem; };
div_t div(int a, int b) { div_t both = {a / b, a % b}; return both; }
struct ldiv_t { long quot, rem; };
ldiv_t ldiv(long a, long b) { ldiv_t both = {a / b, a % b}; return both; }
struct lldiv_t { long quot, rem; };
lldiv_t lldiv(long a, long b) { lldiv_t both = {a / b, a % b}; return both; }
void *alloca(size_t size) { return malloc(size); }
size_t strnlen(char *text, size_t most) { size_t n = 0; while (n < most && text[n]) n++; return n; }
char *strsep(char **rest, char *stops) {
  char *word = *rest;
  if (word && (*rest = strpbrk(word, stops))) *(*rest)++ = 0;
  return word;
}
char *strtok_r(char *text, char *stops, char **rest) {
  char *word = text ? text : *rest;
  word += strspn(word, stops), *rest = word + strcspn(word, stops);
  if (!*word) return NULL;
  if (**rest) *(*rest)++ = 0;
  return word;
}
long getline(char **line, size_t *room, FILE *stream) {
  long n = 0;
  if (!*line || !*room) *line = (char *) malloc(*room = 120);
  for (int code = 0; code != '\n' && (code = getc(stream)) != EOF; (*line)[++n] = 0) {
    if (n + 2 > *room) *line = (char *) realloc(*line, *room *= 2);
    (*line)[n] = code;
  }
  return n ? n : -1;
}
double frexp(double x, int *exponent) {
  for (*exponent = 0; isfinite(x) && fabs(x) >= 1; ++*exponent) x /= 2;
  for (; x != 0 && fabs(x) < 0.5; --*exponent) x *= 2;
  return x;
}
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
