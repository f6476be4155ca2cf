#include <stdio.h>
#include <string.h>

enum arrow { NONE, DIAG, UP, LEFT };
int c[20][20];
enum arrow b[20][20];

void print_lcs(const char *x, int i, int j)
{
    switch (b[i][j]) {
    case DIAG:
        print_lcs(x, i - 1, j - 1);
        putchar(x[i - 1]);
        break;
    case UP:
        print_lcs(x, i - 1, j);
        break;
    case LEFT:
        print_lcs(x, i, j - 1);
        break;
    case NONE:
        break;
    }
}

int main(void)
{
    const char *x = "ALGORITHM", *y = "ALTRUISTIC";
    int m = strlen(x), n = strlen(y), i, j;
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            if (x[i-1] == y[j-1]) { c[i][j] = c[i-1][j-1] + 1; b[i][j] = DIAG; }
            else if (c[i-1][j] >= c[i][j-1]) { c[i][j] = c[i-1][j]; b[i][j] = UP; }
            else { c[i][j] = c[i][j-1]; b[i][j] = LEFT; }
    printf("length %d: ", c[m][n]);
    print_lcs(x, m, n);
    putchar('\n');
    return 0;
}
