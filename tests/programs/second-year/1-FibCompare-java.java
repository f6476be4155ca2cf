import java.util.HashMap;
import java.util.Map;

// Lab 3: how many calls does memoization save?
public class FibCompare {
    static int naiveCalls, memoCalls;
    static Map<Integer, Long> memo = new HashMap<>();

    static long fib(int n) {
        naiveCalls++;
        if (n <= 1) return n;
        return fib(n - 1) + fib(n - 2);
    }

    static long fibMemo(int n) {
        memoCalls++;
        if (n <= 1) return n;
        if (memo.containsKey(n)) return memo.get(n);
        long result = fibMemo(n - 1) + fibMemo(n - 2);
        memo.put(n, result);
        return result;
    }

    public static void main(String[] args) {
        System.out.printf("%3s %6s %8s %8s%n", "n", "fib", "naive", "memo");
        for (int n = 2; n <= 12; n += 2) {
            naiveCalls = memoCalls = 0;
            memo.clear();
            long a = fib(n);
            long b = fibMemo(n);
            if (a != b) System.out.println("MISMATCH!!");
            System.out.printf("%3d %6d %8d %8d%n", n, a, naiveCalls, memoCalls);
        }
    }
}
