#include <stdio.h>

long hanoi(int n, int a, int b, int c)
{
    long moves = 1;
    if (n > 1) moves += hanoi(n - 1, a, c, b);
    printf("%d: %d -> %d\n", n, a, c);
    if (n > 1) moves += hanoi(n - 1, b, a, c);
    return moves;
}

int main()
{
    int t, n;
    scanf("%d", &t);
    while (t-- && scanf("%d", &n) != EOF) {
        printf("Total moves = %ld\n\n", hanoi(n, 1, 2, 3));
    }
    return 0;
}
