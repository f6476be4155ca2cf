#include <stdio.h>

static const char *const toppings[] = {"cheese", "olives", "ham", "onion"};
enum { COUNT = sizeof toppings / sizeof *toppings };

static void emit(unsigned mask)
{
    const char *sep = "";
    fputs("{", stdout);
    for (unsigned i = 0; i < COUNT; i++) {
        if (mask & (1u << i)) {
            printf("%s%s", sep, toppings[i]);
            sep = ", ";
        }
    }
    fputs("}\n", stdout);
}

static void subsets(unsigned i, unsigned mask, void (*visit)(unsigned))
{
    if (i == COUNT) {
        visit(mask);
    } else {
        subsets(i + 1, mask, visit);            /* leave it out */
        subsets(i + 1, mask | 1u << i, visit);  /* take it */
    }
}

int main(void)
{
    subsets(0, 0, emit);
    return 0;
}
