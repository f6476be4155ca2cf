// Week 5 tutorial: trace each of these by hand first, then run.
public class RecursionQuiz {
    static boolean isEven(int n) { return n == 0 || isOdd(n - 1); }

    static boolean isOdd(int n) { return n != 0 && isEven(n - 1); }

    static int ackermann(int m, int n) {
        if (m == 0) return n + 1;
        if (n == 0) return ackermann(m - 1, 1);
        return ackermann(m - 1, ackermann(m, n - 1));
    }

    static void mystery(int n) {
        if (n <= 0) return;
        System.out.print(n + " ");
        mystery(n - 2);
        mystery(n - 3);
        System.out.print(n + " ");
    }

    static int collatz(long n) {
        return n == 1 ? 0 : 1 + collatz(n % 2 == 0 ? n / 2 : 3 * n + 1);
    }

    public static void main(String[] args) {
        System.out.println("(a) " + isEven(7) + " " + isOdd(7));
        System.out.println("(b) " + ackermann(2, 3));
        System.out.print("(c) ");
        mystery(6);
        System.out.println();
        System.out.println("(d) " + collatz(27));
    }
}
