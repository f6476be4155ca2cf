class MatrixChain
{
    static int p[] = {30, 35, 15, 5, 10, 20, 25};
    static int m[][], s[][];

    static {
        m = new int[p.length][p.length];
        s = new int[p.length][p.length];
    }

    static int lookup(int i, int j)
    {
        if (i == j) return 0;
        if (m[i][j] > 0) return m[i][j];
        m[i][j] = Integer.MAX_VALUE;
        for (int k = i; k < j; k++)
        {
            int q = lookup(i, k) + lookup(k + 1, j) + p[i - 1] * p[k] * p[j];
            if (q < m[i][j]) { m[i][j] = q; s[i][j] = k; }
        }
        return m[i][j];
    }

    static void printParens(int i, int j)
    {
        if (i == j) System.out.print("A" + i);
        else
        {
            System.out.print("(");
            printParens(i, s[i][j]);
            printParens(s[i][j] + 1, j);
            System.out.print(")");
        }
    }

    static public void main(String a[])
    {
        System.out.println("Minimum multiplications = " + lookup(1, p.length - 1));
        printParens(1, p.length - 1);
        System.out.println();
    }
}
