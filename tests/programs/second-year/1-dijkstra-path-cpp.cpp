#include <iostream>
#include <climits>
using namespace std;

const int V = 6;

void printPath(int parent[], int j) {
    if (parent[j] != -1) {
        printPath(parent, parent[j]);
        cout << " -> ";
    }
    cout << char('A' + j);
}

void dijkstra(int graph[][V], int src) {
    int dist[V], parent[V];
    bool done[V] = {false};
    for (int i = 0; i < V; i++) {
        dist[i] = INT_MAX;
        parent[i] = -1;
    }
    dist[src] = 0;
    for (int round = 0; round < V; round++) {
        int u = -1;
        for (int v = 0; v < V; v++)
            if (!done[v] && (u == -1 || dist[v] < dist[u])) u = v;
        done[u] = true;
        for (int v = 0; v < V; v++)
            if (graph[u][v] && dist[u] + graph[u][v] < dist[v]) {
                dist[v] = dist[u] + graph[u][v];
                parent[v] = u;
            }
    }
    cout << "Cost\tPath" << endl;
    for (int i = 0; i < V; i++) {
        cout << dist[i] << "\t";
        printPath(parent, i);
        cout << endl;
    }
}

int main() {
    int graph[V][V] = {{0, 7, 9, 0, 0, 14}, {7, 0, 10, 15, 0, 0}, {9, 10, 0, 11, 0, 2},
                       {0, 15, 11, 0, 6, 0}, {0, 0, 0, 6, 0, 9}, {14, 0, 2, 0, 9, 0}};
    dijkstra(graph, 0);
    return 0;
}
