import java.text.ParseException;
import java.util.*;

/** Tiny recursive-descent JSON reader. Extra credit. No escapes, sorry. */
public class MiniJson {
    private final String s;
    private int pos;

    MiniJson(String s) { this.s = s; }

    private char peek() {
        while (pos < s.length() && Character.isWhitespace(s.charAt(pos))) pos++;
        return pos < s.length() ? s.charAt(pos) : '\0';
    }

    private boolean eat(char c) {
        if (peek() != c) return false;
        pos++;
        return true;
    }

    private void expect(char c) throws ParseException {
        if (!eat(c)) throw new ParseException("expected '" + c + "'", pos);
    }

    Object value() throws ParseException {
        char c = peek();
        if (c == '{') return object();
        if (c == '[') return array();
        if (c == '"') return string();
        if (s.startsWith("true", pos)) { pos += 4; return Boolean.TRUE; }
        if (s.startsWith("null", pos)) { pos += 4; return null; }
        int start = pos;
        while (pos < s.length() && "-0123456789".indexOf(s.charAt(pos)) >= 0) pos++;
        if (start == pos) throw new ParseException("unexpected character", pos);
        return Integer.valueOf(s.substring(start, pos));
    }

    Map<String, Object> object() throws ParseException {
        Map<String, Object> m = new LinkedHashMap<>();
        expect('{');
        if (eat('}')) return m;
        do {
            String key = string();
            expect(':');
            m.put(key, value());
        } while (eat(','));
        expect('}');
        return m;
    }

    List<Object> array() throws ParseException {
        List<Object> list = new ArrayList<>();
        expect('[');
        if (eat(']')) return list;
        do list.add(value()); while (eat(','));
        expect(']');
        return list;
    }

    String string() throws ParseException {
        expect('"');
        int end = s.indexOf('"', pos);
        String r = s.substring(pos, end);
        pos = end + 1;
        return r;
    }

    public static void main(String[] args) {
        String[] tests = {
            "{\"id\": 7, \"tags\": [\"a\", \"b\"], \"next\": {\"ok\": true, \"v\": null}}",
            "[1, [2, [3, []]], -4]",
            "{\"oops\": [1, [2, 3}"
        };
        for (String t : tests) {
            try {
                System.out.println(new MiniJson(t).value());
            } catch (ParseException e) {
                System.out.println("Error at " + e.getErrorOffset() + ": " + e.getMessage());
            }
        }
    }
}
