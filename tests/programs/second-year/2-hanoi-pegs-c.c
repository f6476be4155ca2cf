#include <stdio.h>
#define DISKS 3

typedef struct Peg {
    char name;
    int height;
    int disk[DISKS];
} Peg;

Peg pegs[3] = { {'L', 3, {3, 2, 1}}, {'M', 0, {0}}, {'R', 0, {0}} };

void Draw(void)
{
    for (Peg *p = pegs; p < pegs + 3; p++) {
        printf("%c[", p->name);
        for (int i = 0; i < DISKS; i++)
            putchar(i < p->height ? '0' + p->disk[i] : ' ');
        printf("] ");
    }
    printf("\n");
}

void MoveTower(int n, Peg *from, Peg *to, Peg *spare)
{
    if (n > 0) {
        MoveTower(n - 1, from, spare, to);
        to->disk[to->height++] = from->disk[--from->height];
        Draw();
        MoveTower(n - 1, spare, to, from);
    }
}

int main(void)
{
    Draw();
    MoveTower(DISKS, &pegs[0], &pegs[2], &pegs[1]);
    return 0;
}
