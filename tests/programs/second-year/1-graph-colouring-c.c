#include <stdio.h>

typedef enum { NO, YES } Bool;
#define NV 5
char *names[] = { "-", "red", "green", "blue" };

Bool colour(int g[][NV], int m, int c[], int v)
{
	int k, u;

	if (v == NV)
		return YES;
	for (k = 1; k <= m; k++) {
		for (u = 0; u < v; u++)
			if (g[v][u] && c[u] == k)
				goto next;
		c[v] = k;
		if (colour(g, m, c, v + 1))
			return YES;
next:		;
	}
	return NO;
}

int main(void)
{
	static int g[NV][NV] = {
		{0,1,0,0,1}, {1,0,1,0,0}, {0,1,0,1,0}, {0,0,1,0,1}, {1,0,0,1,0}
	};
	int c[NV], m, v;

	for (m = 1; !colour(g, m, c, 0); m++)
		printf("%d colour(s): impossible\n", m);
	for (v = 0; v < NV; v++)
		printf("vertex %d: %s\n", v, names[c[v]]);
	return 0;
}
