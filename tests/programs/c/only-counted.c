#include <stdio.h>

unsigned long long moves;

void hanoi(int n, char a, char b, char c)
{
    if (n == 1) {
        moves++;
        return;
    }
    hanoi(n - 1, a, c, b);
    moves++;
    hanoi(n - 1, b, a, c);
}

int main()
{
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    printf("%llu\n", moves);
    return 0;
}
