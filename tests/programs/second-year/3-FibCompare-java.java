import java.util.HashMap;

public class FibCompare {
    static int calls;
    static HashMap<Integer, Long> memo = new HashMap<>();

    static long slow(int n) {
        calls++;
        return n < 2 ? n : slow(n - 1) + slow(n - 2);
    }

    static long fast(int n) {
        if (n < 2) return n;
        if (memo.containsKey(n)) return memo.get(n);
        long result = fast(n - 1) + fast(n - 2);
        memo.put(n, result);
        return result;
    }

    public static void main(String[] args) {
        for (int n = 2; n <= 8; n += 2) {
            calls = 0;
            System.out.printf("fib(%d) = %3d, %3d calls%n", n, slow(n), calls);
        }
        System.out.println("fib(50) = " + fast(50));
    }
}
