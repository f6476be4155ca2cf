#include <stdio.h>
#define MAX 6
#define INFINITE 10000

int cost[MAX][MAX] = {
	{0,7,9,0,0,14},{7,0,10,15,0,0},{9,10,0,11,0,2},
	{0,15,11,0,6,0},{0,0,0,6,0,9},{14,0,2,0,9,0}};

void printPath(int pred[], int j)
{
	if (pred[j] != -1) {
		printPath(pred, pred[j]);
		printf(" -> ");
	}
	printf("%c", 'A' + j);
}

void dijkstra(int src)
{
	int dist[MAX], pred[MAX], done[MAX] = {0}, i, u, v;
	for (i = 0; i < MAX; i++) { dist[i] = INFINITE; pred[i] = -1; }
	dist[src] = 0;
	for (i = 0; i < MAX; i++) {
		u = -1;
		for (v = 0; v < MAX; v++)
			if (!done[v] && (u < 0 || dist[v] < dist[u])) u = v;
		done[u] = 1;
		for (v = 0; v < MAX; v++)
			if (cost[u][v] && dist[u] + cost[u][v] < dist[v]) {
				dist[v] = dist[u] + cost[u][v];
				pred[v] = u;
			}
	}
	for (i = 0; i < MAX; i++) {
		printf("%d\t", dist[i]);
		printPath(pred, i);
		printf("\n");
	}
}

int main()
{
	printf("Dist\tPath\n");
	dijkstra(0);
	return 0;
}
