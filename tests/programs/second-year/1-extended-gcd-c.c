#include <stdio.h>

struct triple { long g, x, y; };

/* a*x + b*y = g */
struct triple egcd(long a, long b)
{
    if (b == 0)
        return (struct triple){ .g = a, .x = 1, .y = 0 };
    struct triple t = egcd(b, a % b);
    return (struct triple){ t.g, t.y, t.x - a / b * t.y };
}

int main(void)
{
    long a, b;
    while (scanf("%ld %ld", &a, &b) == 2) {
        struct triple t = egcd(a, b);
        printf("%ld*(%ld) + %ld*(%ld) = %ld\n", a, t.x, b, t.y, t.g);
        if (t.g == 1)
            printf("  inverse of %ld mod %ld is %ld\n", a, b, (t.x % b + b) % b);
        else
            printf("  no inverse\n");
    }
    return 0;
}
