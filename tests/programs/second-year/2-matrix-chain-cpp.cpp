#include <iostream>
#include <limits.h>
using namespace std;

const int MAX = 10;
int m[MAX][MAX], s[MAX][MAX];

int lookupChain(int p[], int i, int j)
{
    if (i == j) return 0;
    if (m[i][j] > 0) return m[i][j];
    m[i][j] = INT_MAX;
    for (int k = i; k < j; k++)
    {
        int q = lookupChain(p, i, k) + lookupChain(p, k + 1, j) + p[i - 1] * p[k] * p[j];
        if (q < m[i][j])
        {
            m[i][j] = q;
            s[i][j] = k;
        }
    }
    return m[i][j];
}

void printParens(int i, int j)
{
    if (i == j)
        cout << "A" << i;
    else
    {
        cout << "(";
        printParens(i, s[i][j]);
        printParens(s[i][j] + 1, j);
        cout << ")";
    }
}

int main()
{
    int p[] = {5, 10, 3, 12, 5, 50, 6};
    int n = sizeof p / sizeof *p - 1;
    cout << "Minimum multiplications: " << lookupChain(p, 1, n) << endl;
    printParens(1, n);
    cout << endl;
    return 0;
}
