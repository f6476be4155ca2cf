#include <stdio.h>

main()
{
    hanoi(3, 'a', 'b', 'c');
    return 0;
}

hanoi(n, from, to, spare)
int n;
char from, to, spare;
{
    if (n == 1)
        printf("%c-->%c\n", from, to);
    else {
        hanoi(n - 1, from, spare, to);
        printf("%c-->%c\n", from, to);
        hanoi(n - 1, spare, to, from);
    }
}
