public class WildcardMatch {

    /** '?' matches any one character and '*' any run of characters. */
    static boolean matches(String pattern, int p, String text, int t) {
        if (p == pattern.length()) {
            return t == text.length();
        }
        boolean more = t < text.length();
        return switch (pattern.charAt(p)) {
            case '*' -> {
                if (matches(pattern, p + 1, text, t)) {
                    yield true;
                }
                yield more && matches(pattern, p, text, t + 1);
            }
            case '?' -> more && matches(pattern, p + 1, text, t + 1);
            default -> more && pattern.charAt(p) == text.charAt(t)
                    && matches(pattern, p + 1, text, t + 1);
        };
    }

    public static void main(String[] args) {
        var cases = """
                *.java Main.java
                a?c abc
                a*b*c axxbyy
                lab?_*.txt lab3_final.txt
                """;
        cases.lines()
             .map(line -> line.split(" "))
             .forEach(c -> System.out.printf("%-12s %-16s %b%n", c[0], c[1], matches(c[0], 0, c[1], 0)));
    }
}
