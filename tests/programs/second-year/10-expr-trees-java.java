import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

public class ExprTrees {
    sealed interface Expr permits Num, Bin {}
    record Num(int value) implements Expr {}
    record Bin(char op, Expr left, Expr right) implements Expr {}

    static final class Parser {
        private static final Pattern TOKEN = Pattern.compile("\\d+|\\S");
        private final Deque<String> tokens = new ArrayDeque<>();

        Parser(String source) {
            TOKEN.matcher(source).results().forEach(m -> tokens.add(m.group()));
        }

        private boolean at(String ops) {
            return !tokens.isEmpty() && ops.contains(tokens.peek());
        }

        Expr sum() {
            var e = product();
            while (at("+-")) e = new Bin(tokens.pop().charAt(0), e, product());
            return e;
        }

        Expr product() {
            var e = atom();
            while (at("*/")) e = new Bin(tokens.pop().charAt(0), e, atom());
            return e;
        }

        Expr atom() {
            if (tokens.isEmpty()) throw new IllegalArgumentException("unexpected end of input");
            var t = tokens.pop();
            if (!t.equals("(")) return new Num(Integer.parseInt(t));
            var inner = sum();
            if (!")".equals(tokens.poll())) throw new IllegalArgumentException("missing )");
            return inner;
        }
    }

    static int eval(Expr e) {
        if (e instanceof Bin b) {
            int l = eval(b.left()), r = eval(b.right());
            return switch (b.op()) {
                case '+' -> l + r;
                case '-' -> l - r;
                case '*' -> l * r;
                default -> l / r;
            };
        }
        return ((Num) e).value();
    }

    static String postfix(Expr e) {
        return e instanceof Bin b
            ? "%s %s %c".formatted(postfix(b.left()), postfix(b.right()), b.op())
            : String.valueOf(((Num) e).value());
    }

    public static void main(String[] args) {
        """
        2 + 3 * 4
        (7 - 2) * (1 + (18 / 6))
        1 + 8 / (3 - 3)
        4 * (2 + (5 -
        """.lines().forEach(line -> {
            try {
                var tree = new Parser(line).sum();
                System.out.println(line + "  =>  " + postfix(tree) + "  =  " + eval(tree));
            } catch (ArithmeticException | IllegalArgumentException ex) {
                System.out.println(line + "  =>  error: " + ex.getMessage());
            }
        });
    }
}
