import java.util.Scanner;

public class PascalTriangle
{
    public static void main (String[] args)
    {
        Scanner scan = new Scanner (System.in);
        System.out.print ("How many rows? ");
        int rows = scan.nextInt();
        System.out.println();

        for (int n = 0; n < rows; n++)
        {
            spaces (2 * (rows - n));
            for (int k = 0; k <= n; k++)
                System.out.printf ("%4d", choose (n, k));
            System.out.println();
        }
    }

    //-----------------------------------------------------------------
    //  Computes the binomial coefficient.
    //-----------------------------------------------------------------
    public static int choose (int n, int k)
    {
        int result;
        if (k == 0 || k == n)
            result = 1;
        else
            result = choose (n-1, k-1) + choose (n-1, k);
        return result;
    }

    private static void spaces (int count)
    {
        if (count > 0)
        {
            System.out.print (' ');
            spaces (--count);
        }
    }
}
