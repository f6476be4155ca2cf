public class Expressions {
    public static void main(String[] args) {
        Expr good = new Binary('*', new Binary('+', new Num(2), new Num(5)), new Num(-6));
        Expr bad = new Binary('/', good, new Binary('-', new Num(4), new Num(4)));
        for (Expr e : new Expr[] {good, bad}) {
            try {
                System.out.println(e + " = " + e.value());
            } catch (ArithmeticException ex) {
                System.out.println("Cannot work it out: " + ex.getMessage());
            } finally {
                System.out.println(e instanceof Binary ? "(compound)" : "(simple)");
            }
        }
    }
}

abstract class Expr {
    abstract int value();
}

class Num extends Expr {
    private final int n;
    Num(int n) { this.n = n; }
    int value() { return n; }
    public String toString() { return Integer.toString(n); }
}

class Binary extends Expr {
    private final char op;
    private final Expr left, right;

    Binary(char op, Expr left, Expr right) {
        super();
        this.op = op;
        this.left = left;
        this.right = right;
    }

    @Override
    int value() {
        int a = left.value(), b = right.value();
        return switch (op) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            default -> a / b;
        };
    }

    public String toString() { return "(" + left + " " + op + " " + right + ")"; }
}
