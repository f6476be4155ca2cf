// 0/1 knapsack, plain recursion
#include <stdio.h>

int max(int a, int b) { return (a > b) ? a : b; }

int knapSack(int W, int wt[], int val[], int n)
{
    // Base case
    if (n == 0 || W == 0)
        return 0;

    // item too heavy
    if (wt[n - 1] > W)
        return knapSack(W, wt, val, n - 1);
    else
        return max(val[n - 1] + knapSack(W - wt[n - 1], wt, val, n - 1),
                   knapSack(W, wt, val, n - 1));
}

// Driver code
int main()
{
    int profit[] = { 15, 40, 30, 55, 20, 35 };
    int weight[] = { 2, 5, 4, 7, 3, 6 };
    int n = sizeof(profit) / sizeof(profit[0]);
    for (int W = 5; W <= 15; W += 5)
        printf("Capacity %d: profit %d\n", W, knapSack(W, weight, profit, n));
    return 0;
}
