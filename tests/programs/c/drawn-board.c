#include <stdio.h>
#define N 3

int pegs[3][N];
int height[3] = {N, 0, 0};

void draw(void)
{
    int level, p, i;
    for (level = N - 1; level >= 0; level--) {
        for (p = 0; p < 3; p++)
            for (i = -N; i <= N; i++) {
                int size = level < height[p] ? pegs[p][level] : 0;
                putchar(i > -size && i < size ? '*' : i == 0 ? '|' : ' ');
            }
        puts("");
    }
}

void move(int from, int to)
{
    pegs[to][height[to]++] = pegs[from][--height[from]];
    printf("Move from %d to %d\n", from, to);
    draw();
}

void solve(int n, int from, int spare, int to)
{
    if (n == 1) {
        move(from, to);
        return;
    }
    solve(n - 1, from, to, spare);
    move(from, to);
    solve(n - 1, spare, from, to);
}

int main(void)
{
    int i;
    for (i = 0; i < N; i++)
        pegs[0][i] = N - i;
    draw();
    solve(N, 0, 1, 2);
    return 0;
}
