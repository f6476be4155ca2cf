#include <math.h>
#include <stdio.h>
#include <strings.h>
#include <string.h>
#include <sys/time.h>
#define LEVEL 2
#define SAY(all...) printf(all)
#define LOG(format, ...) printf(format, ##__VA_ARGS__)
#define NAMES(...) #__VA_ARGS__

typedef struct Person { char name[8]; int age; };

int second(int *cells) { return cells[1]; }
int fourth(int *cells) { return cells[3]; }
int length(char *text) { return *text == NULL ? NULL : 1 + length(text + 1); }

int main() {
  struct Person person;
  char word[8], rest[8] = "";
  scanf("%s %s", &word, &person.name);
  printf("%s %s %d%\n", &word, person.name, length(word));
  printf("%zu", fread(rest, 1, 7, stdin));
  int row[2] = {1, 2}, table[2][2] = {3, 4, 5, 6};
  printf("%s%d %d\n", rest, second(&row), fourth(table));
  bzero(row, sizeof row);
#if LEVEL * 2 >= 5 || !(LEVEL == 2 && defined SAY)
  puts("wrong");
#elif __STDC_VERSION__ >= 199901L && UNKNOWN + 1
  SAY("%d %s ", row[1], NAMES(a,b, c));
  LOG("alone ");
#endif
  struct timeval before, after;
  gettimeofday(&before, NULL);
  gettimeofday(&after, NULL);
  printf("%d %g %.1Lf\n", after.tv_sec >= before.tv_sec, floorf(2.5f), sqrtl(16));
}
