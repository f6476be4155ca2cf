#include <stdio.h>
#include <math.h>

void hanoi(int n, int from, int to) {
	if (n == 0) return;
	int via = 6 - from - to;
	hanoi(n - 1, from, via);
	printf("%d %d\n", from, to);
	hanoi(n - 1, via, to);
}

int main(void) {
	int n;
	scanf("%d", &n);
	printf("%d\n", (int)pow(2, n) - 1);
	hanoi(n, 1, 3);
}
