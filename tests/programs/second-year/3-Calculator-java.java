public class Calculator {
    static class SyntaxError extends Exception {
        SyntaxError(String message) { super(message); }
    }

    private final String src;
    private int pos;

    Calculator(String s) { src = s + "$"; }

    boolean eat(char c) {
        if (src.charAt(pos) != c) return false;
        pos++;
        return true;
    }

    int expr() throws SyntaxError {
        int v = term();
        while (true) {
            if (eat('+')) v += term();
            else if (eat('-')) v -= term();
            else return v;
        }
    }

    int term() throws SyntaxError {
        int v = factor();
        while (eat('*')) v *= factor();
        return v;
    }

    int factor() throws SyntaxError {
        if (Character.isDigit(src.charAt(pos))) return src.charAt(pos++) - '0';
        if (!eat('(')) throw new SyntaxError("unexpected symbol at " + pos);
        int v = expr();
        if (!eat(')')) throw new SyntaxError("missing )");
        return v;
    }

    public static void main(String[] args) {
        for (String s : new String[] {"2+3*4", "(1+2)*(7-3)", "2*(3+"}) {
            try {
                System.out.println(s + " = " + new Calculator(s).expr());
            } catch (SyntaxError e) {
                System.out.println(s + ": " + e.getMessage());
            }
        }
    }
}
