/* Sort a stack without using loops */
#include <assert.h>
#include <stdio.h>
#define SIZE 16

struct stack { int items[SIZE]; int top; };

int empty(struct stack *s) { return s->top == -1; }
void push(struct stack *s, int x) { assert(s->top < SIZE - 1); s->items[++s->top] = x; }
int pop(struct stack *s) { assert(!empty(s)); return s->items[s->top--]; }

void sorted_insert(struct stack *s, int x)
{
   if (empty(s) || x > s->items[s->top])
      push(s, x);
   else {
      int held = pop(s);
      sorted_insert(s, x);
      push(s, held);
   }
}

void sort_stack(struct stack *s)
{
   if (!empty(s)) {
      int x = pop(s);
      sort_stack(s);
      sorted_insert(s, x);
   }
}

int main(void)
{
   struct stack s;
   s.top = -1;
   push(&s, 30); push(&s, -5); push(&s, 18); push(&s, 14); push(&s, -3);
   sort_stack(&s);
   while (!empty(&s))
      printf("%d\n", pop(&s));
   return 0;
}
