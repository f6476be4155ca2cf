#include <stdio.h>
#include <stdlib.h>

typedef struct cell *list;
struct cell { int head; list tail; };
typedef int (*binop)(int, int);

list cons(int h, list t) {
  list l = malloc(sizeof(struct cell));
  l->head = h;
  l->tail = t;
  return l;
}

list range(int a, int b) { return a > b ? NULL : cons(a, range(a + 1, b)); }
list map(int (*f)(int), list l) { return l ? cons(f(l->head), map(f, l->tail)) : NULL; }
list filter(int (*p)(int), list l) {
  if (!l) return NULL;
  return (*p)(l->head) ? cons(l->head, filter(p, l->tail)) : filter(p, l->tail);
}
int fold(binop f, int acc, list l) { return l ? fold(f, f(acc, l->head), l->tail) : acc; }

int odd(int n);
int even(int n) { return n == 0 || odd(n - 1); }
int odd(int n) { return n != 0 && even(n - 1); }
int square(int x) { return x * x; }
int add(int a, int b) { return a + b; }

int main(void) {
  list l = map(square, filter(odd, range(1, 9)));
  for (list p = l; p; p = p->tail) printf("%d ", p->head);
  printf("\nsum = %d\n", fold(add, 0, l));
  return 0;
}
