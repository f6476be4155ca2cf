import java.util.TreeMap;
import java.util.Map;

public class Fibonacci {
    private static final Map<Integer, Long> memo = new TreeMap<>();

    public static long fib(int n) {
        if (n < 2) return n;
        if (memo.containsKey(n)) return memo.get(n);
        long result = fib(n - 1) + fib(n - 2);
        memo.put(n, result);
        return result;
    }

    public static void main(String[] args) {
        System.out.println("fib(6) = " + fib(6) + " " + memo);
        System.out.println("fib(90) = " + fib(90));
        System.out.println("ratio = " + (double) fib(30) / fib(29));
    }
}
