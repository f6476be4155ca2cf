import java.util.*;

public class Change {
    static int[] coins = {1, 5, 10, 25};
    static TreeMap<String, Long> memo = new TreeMap<>();

    static long ways(int amount, int kind) {
        if (amount == 0) return 1;
        if (amount < 0 || kind == coins.length) return 0;
        String key = amount + "/" + kind;
        if (!memo.containsKey(key)) memo.put(key, ways(amount - coins[kind], kind) + ways(amount, kind + 1));
        return memo.get(key);
    }

    public static void main(String[] args) {
        for (int amount = 0; amount <= 60; amount += 15) {
            switch (amount % 2) {
                case 0 -> System.out.print("even ");
                default -> System.out.print("odd  ");
            }
            System.out.println(amount + ": " + ways(amount, 0) + " ways, " + amount / 7.0f);
        }
        int shown = 0;
        for (Map.Entry<String, Long> entry : memo.entrySet()) {
            if (++shown > 3) break;
            System.out.println(entry.getKey() + " " + entry.getValue());
        }
        try {
            ways(1, -1);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        } finally {
            System.out.println(Arrays.toString(coins));
        }
    }
}
