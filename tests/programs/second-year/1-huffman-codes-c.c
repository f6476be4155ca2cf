#include <stdio.h>
#define N 6

typedef struct {
    int weight;
    int parent, lchild, rchild;
} HTNode;

HTNode HT[2 * N];
char letters[] = " abcdef";

int Select(int k)
{
    int i, best = 0;
    for (i = 1; i <= k; i++)
        if (HT[i].parent == 0 && (best == 0 || HT[i].weight < HT[best].weight))
            best = i;
    HT[best].parent = k + 1;
    return best;
}

int Code(int t, char *cd, int len)
{
    int wpl;
    if (HT[t].lchild == 0) {
        cd[len] = 0;
        printf("%c %2d %s\n", letters[t], HT[t].weight, cd);
        return len * HT[t].weight;
    }
    cd[len] = '0';
    wpl = Code(HT[t].lchild, cd, len + 1);
    cd[len] = '1';
    return wpl + Code(HT[t].rchild, cd, len + 1);
}

int main()
{
    int w[N] = {45, 13, 12, 16, 9, 5}, i;
    char cd[N + 1];
    for (i = 1; i <= N; i++) HT[i].weight = w[i - 1];
    for (; i < 2 * N; i++) {
        HT[i].lchild = Select(i - 1);
        HT[i].rchild = Select(i - 1);
        HT[i].weight = HT[HT[i].lchild].weight + HT[HT[i].rchild].weight;
    }
    printf("WPL=%d\n", Code(2 * N - 1, cd, 0));
    return 0;
}
