#include <stdio.h>

int steps(long n, int sofar)
{
    if (n == 1)
        return sofar;
    else if (n % 2 == 0)
        return steps(n / 2, sofar + 1);
    else
        return steps(3 * n + 1, sofar + 1);
}

int main(int argc, char **argv)
{
    int limit, record = -1;

    if (scanf("%d", &limit) != 1 || limit < 1) {
        fprintf(stderr, "positive number please\n");
        return 1;
    }
    for (int i = 1; i <= limit; i++) {
        int s = steps(i, 0);
        if (s > record) {
            record = s;
            printf("new record: %d takes %d steps\n", i, s);
        }
    }
    return 0;
}
