#include <iostream>
#include <vector>
using namespace std;

typedef vector< vector<int> > Matrix;
const char* NAMES[] = {"none", "red", "green", "blue", "yellow"};

bool canUse(const Matrix& g, const vector<int>& color, int v, int c)
{
    for (unsigned u = 0; u < g.size(); u++)
        if (g[v][u] == 1 && color[u] == c)
            return false;
    return true;
}

bool colorGraph(const Matrix& g, int m, vector<int>& color, int v)
{
    if (v == (int) g.size())
        return true;
    for (int c = 1; c <= m; c++) {
        if (!canUse(g, color, v, c))
            continue;
        color[v] = c;
        if (colorGraph(g, m, color, v + 1))
            return true;
        color[v] = 0;
    }
    return false;
}

int main()
{
    int n, e;
    cin >> n >> e;
    Matrix g(n, vector<int>(n, 0));
    for (int i = 0; i < e; i++) {
        int a, b;
        cin >> a >> b;
        g[a][b] = g[b][a] = 1;
    }
    for (int m = 1; m <= 4; m++) {
        vector<int> color(n);
        if (colorGraph(g, m, color, 0)) {
            for (int v = 0; v < n; v++)
                cout << "vertex " << v << ": " << NAMES[color[v]] << endl;
            break;
        }
        cout << m << " colour(s) not enough" << endl;
    }
    return 0;
}
