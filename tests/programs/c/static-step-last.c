#include <stdio.h>

void hanoi(unsigned n, const char *src, const char *dst, const char *tmp)
{
    static int step = 1;
    if (!n) return;
    hanoi(n - 1, src, tmp, dst);
    printf("Move disk %u from %-6s to %-6s (step %02d)\n", n, src, dst, step++);
    hanoi(n - 1, tmp, dst, src);
}

int main(int argc, char *argv[])
{
    hanoi(4, "left", "middle", "right");
    return 0;
}
