#include <stdio.h>

void toh(int n, char source, char dest, char aux)
{
    if (n == 0)
        return;
    toh(n - 1, source, aux, dest);
    printf("Move disk %d from %c to %c\n", n, source, dest);
    toh(n - 1, aux, source, dest);
}

int main()
{
    toh(3, 'A', 'C', 'B');
    return 0;
}
