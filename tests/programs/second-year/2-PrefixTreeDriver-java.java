import java.util.Scanner;

// Builds an expression tree from prefix notation and walks it with visitors.
public class PrefixTreeDriver {
    interface Visitor<R> {
        R visit(Leaf leaf);
        R visit(Operator op);
    }

    static abstract class ExprNode {
        abstract <R> R accept(Visitor<R> v);
    }

    static class Leaf extends ExprNode {
        int value;
        Leaf(int value) { this.value = value; }
        <R> R accept(Visitor<R> v) { return v.visit(this); }
    }

    static class Operator extends ExprNode {
        String symbol;
        ExprNode left, right;

        Operator(String symbol, ExprNode left, ExprNode right) {
            this.symbol = symbol;
            this.left = left;
            this.right = right;
        }

        <R> R accept(Visitor<R> v) { return v.visit(this); }
    }

    static class Evaluator implements Visitor<Integer> {
        public Integer visit(Leaf leaf) { return leaf.value; }

        public Integer visit(Operator op) {
            int a = op.left.accept(this), b = op.right.accept(this);
            switch (op.symbol) {
                case "+": return a + b;
                case "-": return a - b;
                case "*": return a * b;
                default:  return a / b;
            }
        }
    }

    static class Postfix implements Visitor<String> {
        public String visit(Leaf leaf) { return Integer.toString(leaf.value); }

        public String visit(Operator op) {
            return op.left.accept(this) + " " + op.right.accept(this) + " " + op.symbol;
        }
    }

    static ExprNode read(Scanner in) {
        if (in.hasNextInt()) return new Leaf(in.nextInt());
        return new Operator(in.next(), read(in), read(in));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            ExprNode e = read(in);
            System.out.print(e.accept(new Postfix()) + " => ");
            try {
                System.out.println(e.accept(new Evaluator()));
            } catch (ArithmeticException ex) {
                System.out.println("division by zero");
            }
        }
    }
}
