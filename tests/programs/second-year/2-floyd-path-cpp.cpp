#include <iostream>
#include <iomanip>
using namespace std;

#define INF 9999
const int n = 4;
int D[n][n] = {{0, 3, INF, 7}, {8, 0, 2, INF}, {5, INF, 0, 1}, {2, INF, INF, 0}};
int P[n][n];

void floyd() {
    int i, j, k;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            P[i][j] = -1;
    for (k = 0; k < n; k++)
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++)
                if (D[i][k] + D[k][j] < D[i][j]) {
                    D[i][j] = D[i][k] + D[k][j];
                    P[i][j] = k;
                }
}

// prints the vertices strictly between q and r
void path(int q, int r) {
    if (P[q][r] != -1) {
        path(q, P[q][r]);
        cout << " v" << P[q][r];
        path(P[q][r], r);
    }
}

int main() {
    floyd();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (i == j) continue;
            cout << setw(2) << D[i][j] << " : v" << i;
            path(i, j);
            cout << " v" << j << endl;
        }
    return 0;
}
