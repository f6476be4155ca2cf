import java.util.Map;

public class ExprEval {
    sealed interface Expr permits Num, Var, Bin {}
    record Num(int value) implements Expr {}
    record Var(String name) implements Expr {}
    record Bin(char op, Expr left, Expr right) implements Expr {}

    static int eval(Expr e, Map<String, Integer> env) {
        if (e instanceof Num n) return n.value();
        if (e instanceof Var v) return env.get(v.name());
        var b = (Bin) e;
        var l = eval(b.left(), env);
        var r = eval(b.right(), env);
        return switch (b.op()) {
            case '+' -> l + r;
            case '-' -> l - r;
            case '*' -> l * r;
            default -> throw new IllegalStateException("bad op " + b.op());
        };
    }

    static String show(Expr e) {
        if (e instanceof Bin b) {
            return "(%s %c %s)".formatted(show(b.left()), b.op(), show(b.right()));
        }
        return e instanceof Num n ? String.valueOf(n.value()) : ((Var) e).name();
    }

    public static void main(String[] args) {
        Expr e = new Bin('*', new Bin('+', new Var("x"), new Num(3)),
                              new Bin('-', new Num(10), new Var("y")));
        System.out.println(show(e) + " = " + eval(e, Map.of("x", 2, "y", 4)));
        System.out.println(e);
    }
}
