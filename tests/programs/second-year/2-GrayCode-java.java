import java.util.BitSet;

public class GrayCode {
    private static final int N = 4;
    private static final BitSet bits = new BitSet(N);
    private static byte current = 0;

    private static String binary(int value, int width) {
        if (width == 0) return "";
        return binary(value >>> 1, width - 1) + (char) ('0' + (value & 1));
    }

    private static void flip(int i) {
        bits.flip(i);
        current ^= 1 << i;
        System.out.println(binary(current, N) + "  " + bits);
    }

    // visits every n-bit pattern, changing one bit at a time
    private static void gray(int n) {
        if (n == 0) return;
        gray(n - 1);
        flip(n - 1);
        gray(n - 1);
    }

    public static void main(String[] args) {
        System.out.println(binary(current, N) + "  " + bits);
        gray(N);
    }
}
