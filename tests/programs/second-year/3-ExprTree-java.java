import java.util.Map;

public class ExprTree {
    sealed interface Expr permits Num, Var, Op {}
    record Num(double value) implements Expr {}
    record Var(String name) implements Expr {}
    record Op(char symbol, Expr left, Expr right) implements Expr {}

    static double eval(Expr e, Map<String, Double> env) {
        if (e instanceof Num n) return n.value();
        if (e instanceof Var v) return env.get(v.name());
        var op = (Op) e;
        double l = eval(op.left(), env), r = eval(op.right(), env);
        return switch (op.symbol()) {
            case '+' -> l + r;
            case '-' -> l - r;
            case '*' -> l * r;
            default -> throw new IllegalArgumentException("unknown operator");
        };
    }

    public static void main(String[] args) {
        Expr e = new Op('*', new Op('+', new Var("x"), new Num(2)), new Num(1.5));
        System.out.println(e);
        System.out.println(eval(e, Map.of("x", 4.0)));
    }
}
