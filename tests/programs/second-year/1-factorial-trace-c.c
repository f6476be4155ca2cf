/*********************************************
 * Lecture 7: watching the call stack grow
 *********************************************/
#include <stdio.h>

void indent(int depth)
{
    while (depth-- > 0)
        printf("|  ");
}

unsigned long factorial(unsigned n, int depth)
{
    unsigned long result;

    indent(depth);
    printf("factorial(%u)\n", n);
    if (n <= 1)
        result = 1;
    else
        result = n * factorial(n - 1, depth + 1);
    indent(depth);
    printf("returns %lu\n", result);
    return result;
}

int main(void)
{
    printf("7! = %lu\n", factorial(7, 0));
    return 0;
}
