import java.util.function.Consumer;
import java.util.function.IntToLongFunction;

public class Brackets {
    static final IntToLongFunction CATALAN =
            n -> n == 0 ? 1 : Brackets.CATALAN.applyAsLong(n - 1) * (4L * n - 2) / (n + 1);

    static void generate(StringBuilder sb, int open, int close, Consumer<String> sink) {
        if (open == 0 && close == 0) {
            sink.accept(sb.toString());
            return;
        }
        if (open > 0) {
            generate(sb.append('('), open - 1, close + 1, sink);
            sb.deleteCharAt(sb.length() - 1);
        }
        if (close > 0) {
            generate(sb.append(')'), open, close - 1, sink);
            sb.deleteCharAt(sb.length() - 1);
        }
    }

    public static void main(String[] args) {
        for (int n = 1; n <= 4; n++) {
            int[] count = {0};
            generate(new StringBuilder(), n, 0, s -> {
                count[0]++;
                System.out.print(s + " ");
            });
            System.out.println("\nn=" + n + ": " + count[0] + " (Catalan " + CATALAN.applyAsLong(n) + ")");
        }
    }
}
