import java.util.Scanner;

/** Recursive descent: expr = term {(+|-) term}; term = factor {(*|/) factor} */
public class Calculator {
    static class SyntaxException extends Exception {
        SyntaxException(String msg) { super(msg); }
    }

    private final String src;
    private int pos;

    Calculator(String s) { src = s.replace(" ", ""); }

    private char peek() { return pos < src.length() ? src.charAt(pos) : '\0'; }

    double expr() throws SyntaxException {
        double v = term();
        while (peek() == '+' || peek() == '-') {
            if (src.charAt(pos++) == '+') v += term();
            else v -= term();
        }
        return v;
    }

    double term() throws SyntaxException {
        double v = factor();
        while (peek() == '*' || peek() == '/') {
            if (src.charAt(pos++) == '*') v *= factor();
            else v /= factor();
        }
        return v;
    }

    double factor() throws SyntaxException {
        if (peek() == '-') { pos++; return -factor(); }
        if (peek() == '(') {
            pos++;
            double v = expr();
            if (peek() != ')') throw new SyntaxException("expected ) at " + pos);
            pos++;
            return v;
        }
        int start = pos;
        while (Character.isDigit(peek()) || peek() == '.') pos++;
        if (start == pos) throw new SyntaxException("expected number at " + pos);
        return Double.parseDouble(src.substring(start, pos));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String line = in.nextLine();
            try {
                System.out.println(line + " = " + new Calculator(line).expr());
            } catch (SyntaxException e) {
                System.out.println(line + " : " + e.getMessage());
            }
        }
    }
}
