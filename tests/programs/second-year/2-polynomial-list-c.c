#include <stdio.h>
#include <stdlib.h>

#define MALLOC(p, s) \
    if (!((p) = malloc(s))) { \
        fprintf(stderr, "Insufficient memory"); \
        exit(EXIT_FAILURE); \
    }

typedef struct polyNode *polyPointer;
struct polyNode { float coef; int expon; polyPointer link; };

polyPointer attach(float c, int e, polyPointer rest)
{
    polyPointer t;
    if (c == 0) return rest;
    MALLOC(t, sizeof(*t));
    t->coef = c; t->expon = e; t->link = rest;
    return t;
}

polyPointer padd(polyPointer a, polyPointer b)
{/* return a new polynomial, the sum of a and b */
    if (!a && !b) return NULL;
    if (!b || (a && a->expon > b->expon))
        return attach(a->coef, a->expon, padd(a->link, b));
    if (!a || b->expon > a->expon)
        return attach(b->coef, b->expon, padd(a, b->link));
    return attach(a->coef + b->coef, a->expon, padd(a->link, b->link));
}

void pwrite_terms(polyPointer p)
{
    for (; p; p = p->link) printf("%+.1fx^%d ", p->coef, p->expon);
    printf("\n");
}

int main(void)
{
    polyPointer a = attach(3, 14, attach(2.5f, 8, attach(1, 0, NULL)));
    polyPointer b = attach(8, 14, attach(-3, 10, attach(-2.5f, 8, attach(10, 6, NULL))));
    pwrite_terms(a);
    pwrite_terms(b);
    pwrite_terms(padd(a, b));
    return 0;
}
