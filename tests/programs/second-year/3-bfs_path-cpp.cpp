#include <iostream>
#include <list>
#include <queue>
using namespace std;
class Graph {
    list<int>* adj;
    int* prev;
    void printPath(int v) {
        if (prev[v] != v) { printPath(prev[v]); cout << " -> "; }
        cout << v;
    }
public:
    Graph(int n) : adj(new list<int>[n]), prev(new int[n]) {
        for (int i = 0; i < n; i++) prev[i] = -1;
    }
    ~Graph() { delete[] adj; delete[] prev; }
    void addEdge(int u, int v) { adj[u].push_back(v); }
    void route(int s, int t) {
        queue<int> q;
        prev[s] = s;
        for (q.push(s); !q.empty(); q.pop())
            for (list<int>::iterator it = adj[q.front()].begin(); it != adj[q.front()].end(); ++it)
                if (prev[*it] < 0) { prev[*it] = q.front(); q.push(*it); }
        if (prev[t] >= 0) printPath(t);
        cout << endl;
    }
};
int main() {
    Graph g(5);
    g.addEdge(0, 1); g.addEdge(0, 2); g.addEdge(1, 2);
    g.addEdge(2, 3); g.addEdge(3, 4);
    g.route(0, 4);
}
