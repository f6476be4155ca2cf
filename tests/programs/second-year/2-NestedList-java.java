import java.util.ArrayList;
import java.util.List;

public class NestedList {
    private static int pos;

    // parses something like [1,[2,3],[]]
    static Object parse(String s) {
        if (s.charAt(pos) != '[') {
            int start = pos;
            while (Character.isDigit(s.charAt(pos))) pos++;
            return Integer.valueOf(s.substring(start, pos));
        }
        List<Object> list = new ArrayList<>();
        pos++;
        while (s.charAt(pos) != ']') {
            list.add(parse(s));
            if (s.charAt(pos) == ',') pos++;
        }
        pos++;
        return list;
    }

    static void flatten(Object o, List<? super Integer> out) {
        if (o instanceof List<?> list) {
            for (Object child : list) flatten(child, out);
        } else if (o instanceof Integer n) {
            out.add(n);
        }
    }

    static int depth(Object o) {
        return o instanceof List<?> l
                ? 1 + l.stream().mapToInt(NestedList::depth).max().orElse(0)
                : 0;
    }

    public static void main(String[] args) {
        Object tree = parse("[1,[2,[3,40]],[],[[[5]],6]]");
        var flat = new ArrayList<Integer>();
        flatten(tree, flat);
        System.out.println(tree + " -> " + flat + ", depth " + depth(tree));
    }
}
