#include <stdio.h>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int digit_sum(long n) { return n == 0 ? 0 : n % 10 + digit_sum(n / 10); }

void binary(unsigned n)
{
    if (n > 1) binary(n >> 1);
    putchar('0' + (n & 1));
}

int main()
{
    char choice;
    int a, b;
    do {
        printf("(g)cd, (b)inary, (s)um or (q)uit? ");
        scanf(" %c", &choice);
        switch (choice) {
        case 'G':
        case 'g':
            scanf("%d%d", &a, &b);
            printf("gcd = %d\n", gcd(a, b));
            break;
        case 'b':
            scanf("%d", &a);
            binary(a);
            printf("\n");
            break;
        case 's':
            scanf("%d", &a);
            printf("sum = %d\n", digit_sum(a));
            break;
        case 'q':
            continue;
        default:
            printf("Invalid choice!\n");
        }
    } while (choice != 'q');
    return 0;
}
