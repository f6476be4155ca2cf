// Worksheet 2: no loops allowed!!
#include <stdio.h>
#define SIZE 8

int sum(int a[], int n) {
    if (n == 0) return 0;
    return a[n-1] + sum(a, n-1);
}

int biggest(int a[], int n) {
    if (n == 1) return a[0];
    int m = biggest(a+1, n-1);
    if (a[0] > m) return a[0];
    return m;
}

void flip(int a[], int i, int j) {
    if (i >= j) return;
    int t = a[i]; a[i] = a[j]; a[j] = t;
    flip(a, ++i, --j);
}

void show(int a[], int n) {
    if (n > 0) {
        show(a, n-1);
        printf("%d ", a[n-1]);
    }
}

int main() {
    int marks[SIZE] = {67, 82, 45, 91, 58, 73, 88, 39};
    printf("average = %.2f\n", (float)sum(marks, SIZE) / SIZE);
    printf("best = %d\n", biggest(marks, SIZE));
    flip(marks, 0, SIZE-1);
    show(marks, SIZE);
    printf("\n");
    return 0;
}
