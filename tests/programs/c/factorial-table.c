#include <stdio.h>
#include <limits.h>

unsigned long long factorial(unsigned int n)
{
    return n <= 1 ? 1ULL : n * factorial(n - 1);
}

int main(void)
{
    printf("%3s %22s %18s\n", "n", "n!", "hex");
    for (int n = 0; n <= 22; n += 2) {
        unsigned long long f = factorial(n);
        printf("%3d %22llu %18llx%s\n", n, f, f, f > INT_MAX ? " *" : "");
    }
    return 0;
}
