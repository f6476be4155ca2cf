public class Derivative {
    interface Term {
        double at(double x);
        Term derive();
    }

    record Const(double c) implements Term {
        public double at(double x) { return c; }
        public Term derive() { return new Const(0); }
        public String toString() { return String.valueOf((int) c); }
    }

    record X() implements Term {
        public double at(double x) { return x; }
        public Term derive() { return new Const(1); }
        public String toString() { return "x"; }
    }

    record Sum(Term a, Term b) implements Term {
        public double at(double x) { return a.at(x) + b.at(x); }
        public Term derive() { return new Sum(a.derive(), b.derive()); }
        public String toString() { return "(" + a + " + " + b + ")"; }
    }

    record Product(Term a, Term b) implements Term {
        public double at(double x) { return a.at(x) * b.at(x); }
        public Term derive() {
            return new Sum(new Product(a.derive(), b), new Product(a, b.derive()));
        }
        public String toString() { return a + "*" + b; }
    }

    public static void main(String[] args) {
        Term f = new Sum(new Product(new X(), new X()), new Product(new Const(3), new X()));
        for (int order = 0; order < 3; order++, f = f.derive()) {
            System.out.println("d" + order + ": " + f);
            System.out.println("  at 2 = " + f.at(2));
        }
    }
}
