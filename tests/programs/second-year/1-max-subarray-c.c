#include <limits.h>
#include <stdio.h>

typedef struct { int low, high, sum; } Result;

Result crossing(const int *a, int low, int mid, int high) {
    Result r = {mid, mid + 1, 0};
    int left = INT_MIN, right = INT_MIN, s = 0;
    for (int i = mid; i >= low; i--)
        if ((s += a[i]) > left) left = s, r.low = i;
    s = 0;
    for (int j = mid + 1; j <= high; j++)
        if ((s += a[j]) > right) right = s, r.high = j;
    r.sum = left + right;
    return r;
}

Result best(const int *a, int low, int high) {
    if (low == high) {
        Result one = {low, high, a[low]};
        return one;
    }
    int mid = (low + high) / 2;
    Result l = best(a, low, mid), r = best(a, mid + 1, high), c = crossing(a, low, mid, high);
    if (l.sum >= r.sum && l.sum >= c.sum) return l;
    return r.sum >= c.sum ? r : c;
}

int main(void) {
    int change[] = {7, -3, -25, 20, -3, -16, 18, 20, -7, 12, -5, -22};
    Result r = best(change, 0, 11);
    printf("buy on day %d, sell on day %d, gain %d\n", r.low, r.high + 1, r.sum);
    return 0;
}
