#include <stdio.h>
#include <stdlib.h>

typedef struct TreeNode *PriorityQueue;
struct TreeNode
{
    int           Key, Npl;
    PriorityQueue Left, Right;
};
#define NPL(H) ((H) ? (H)->Npl : -1)

static PriorityQueue Merge1(PriorityQueue, PriorityQueue);

PriorityQueue
Merge(PriorityQueue H1, PriorityQueue H2)
{
    if (H1 == NULL) return H2;
    if (H2 == NULL) return H1;
    return H1->Key < H2->Key ? Merge1(H1, H2) : Merge1(H2, H1);
}

static PriorityQueue
Merge1(PriorityQueue H1, PriorityQueue H2)
{
    H1->Right = Merge(H1->Right, H2);
    if (NPL(H1->Left) < NPL(H1->Right))
    {
        PriorityQueue Tmp = H1->Left;
        H1->Left = H1->Right;
        H1->Right = Tmp;
    }
    H1->Npl = NPL(H1->Right) + 1;
    return H1;
}

int
main(void)
{
    static int Keys[] = { 21, 10, 14, 3, 23, 8, 17, 26, 6 };
    PriorityQueue H = NULL, N;
    int i;

    for (i = 0; i < 9; i++)
    {
        N = calloc(1, sizeof(struct TreeNode));
        N->Key = Keys[i];
        H = Merge(H, N);
    }
    while ((N = H) != NULL)
    {
        printf("DeleteMin: %d\n", N->Key);
        H = Merge(N->Left, N->Right);
        free(N);
    }
    return 0;
}
