import java.util.Scanner;

public class CountMoves {
    static long count(int n, int from, int to, int aux) {
        if (n == 1) return 1L;
        return count(n - 1, from, aux, to) + 1 + count(n - 1, aux, to, from);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println("Moves needed: " + count(n, 1, 3, 2));
    }
}
