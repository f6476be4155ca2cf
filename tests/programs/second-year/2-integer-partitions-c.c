#include <stdio.h>

int parts[20];

void list_all(int n, int max, int len) {
	int i;
	if (!n) {
		for (i = 0; i < len; i++) printf(i ? "+%d" : "%d", parts[i]);
		printf("\n");
	}
	for (i = n < max ? n : max; i >= 1; i--) {
		parts[len] = i;
		list_all(n - i, i, len + 1);
	}
}

int q(int n, int m) {
	if (n == 1 || m == 1) return 1;
	if (n < m) return q(n, n);
	if (n == m) return q(n, m - 1) + 1;
	return q(n, m - 1) + q(n - m, m);
}

int main() {
	list_all(6, 6, 0);
	printf("p(6)=%d p(12)=%d\n", q(6, 6), q(12, 12));
	return 0;
}
