import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class ExtendedEuclid {
    /** Returns {d, x, y} with d = gcd(a, b) = ax + by. */
    static int[] egcd(int a, int b) {
        if (b == 0)
            return new int[] { a, 1, 0 };
        int[] r = egcd(b, a % b);
        return new int[] { r[0], r[2], r[1] - (a / b) * r[2] };
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        while (st.nextToken() != StreamTokenizer.TT_EOF) {
            int a = (int) st.nval;
            st.nextToken();
            int b = (int) st.nval;
            int[] r = egcd(a, b);
            System.out.println("gcd(" + a + ", " + b + ") = " + r[0] + "  x=" + r[1] + " y=" + r[2]);
            if (r[0] == 1)
                System.out.println("  inverse of " + a + " is " + Math.floorMod(r[1], b));
        }
    }
}
