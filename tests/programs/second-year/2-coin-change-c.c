/* Assignment 4, problem 1
   List every way of making change. */
#include <stdio.h>

#define KINDS 4
const int COINS[KINDS] = {25, 10, 5, 1};

int make_change(int amount, int kind, int used[])
{
    int ways = 0;

    if (amount == 0) {
        for (int i = 0; i < KINDS; i++)
            if (used[i] > 0)
                printf("%dx%dc ", used[i], COINS[i]);
        printf("\n");
        return 1;
    }
    if (amount < 0 || kind == KINDS)
        return 0;

    used[kind]++;
    ways += make_change(amount - COINS[kind], kind, used);
    used[kind]--;
    ways += make_change(amount, kind + 1, used);
    return ways;
}

int main(void)
{
    int used[KINDS] = {0};
    int ways = make_change(27, 0, used);
    printf("There are %d ways.\n", ways);
    return 0;
}
