#include <iostream>
#include <list>
using namespace std;

class Graph
{
    int V;
    list<int> *adj;
    bool cycleUtil(int v, bool visited[], bool *onStack);
public:
    Graph(int V);
    ~Graph() { delete [] adj; }
    void addEdge(int v, int w) { adj[v].push_back(w); }
    bool hasCycle();
};

Graph::Graph(int V)
{
    this->V = V;
    adj = new list<int>[V];
}

bool Graph::cycleUtil(int v, bool visited[], bool *onStack)
{
    visited[v] = onStack[v] = true;
    cout << v << " ";
    list<int>::iterator i;
    for (i = adj[v].begin(); i != adj[v].end(); ++i)
    {
        if (onStack[*i]) return true;
        if (!visited[*i] && cycleUtil(*i, visited, onStack)) return true;
    }
    onStack[v] = false;
    return false;
}

bool Graph::hasCycle()
{
    bool *visited = new bool[V]();
    bool *onStack = new bool[V]();
    bool found = false;
    for (int i = 0; i < V && !found; i++)
        if (!visited[i]) found = cycleUtil(i, visited, onStack);
    delete [] visited;
    delete [] onStack;
    return found;
}

int main()
{
    Graph g(5);
    g.addEdge(0, 1);
    g.addEdge(0, 2);
    g.addEdge(1, 3);
    g.addEdge(2, 3);
    g.addEdge(3, 4);
    cout << (g.hasCycle() ? "cyclic" : "acyclic") << endl;
    g.addEdge(4, 2);
    cout << (g.hasCycle() ? "cyclic" : "acyclic") << endl;
    return 0;
}
