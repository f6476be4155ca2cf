#include <iostream>
#include <string.h>
using namespace std;

enum Dir { DIAG, UP, LEFT };
int c[20][20];
Dir b[20][20];

void lcsLength(const char *X, const char *Y, int m, int n) {
	for (int i = 1; i <= m; i++)
		for (int j = 1; j <= n; j++) {
			if (X[i-1] == Y[j-1]) {
				c[i][j] = c[i-1][j-1] + 1;
				b[i][j] = DIAG;
			} else if (c[i-1][j] >= c[i][j-1]) {
				c[i][j] = c[i-1][j];
				b[i][j] = UP;
			} else {
				c[i][j] = c[i][j-1];
				b[i][j] = LEFT;
			}
		}
}

void printLCS(const char *X, int i, int j) {
	if (i == 0 || j == 0) return;
	switch (b[i][j]) {
	case DIAG:
		printLCS(X, i-1, j-1);
		cout << X[i-1];
		break;
	case UP:
		printLCS(X, i-1, j);
		break;
	default:
		printLCS(X, i, j-1);
	}
}

int main() {
	char X[20], Y[20];
	cin >> X >> Y;
	int m = strlen(X), n = strlen(Y);
	lcsLength(X, Y, m, n);
	cout << "Length = " << c[m][n] << "\nLCS = ";
	printLCS(X, m, n);
	cout << endl;
}
