import java.util.*;

public class CourseOrder {
    enum Color { WHITE, GRAY, BLACK }

    static Map<String, List<String>> prereqs = new LinkedHashMap<>();
    static Map<String, Color> color = new HashMap<>();

    static void visit(String c) {
        switch (color.getOrDefault(c, Color.WHITE)) {
            case GRAY: throw new IllegalStateException("cycle at " + c);
            case BLACK: return;
            default: break;
        }
        color.put(c, Color.GRAY);
        for (String p : prereqs.getOrDefault(c, Collections.emptyList())) visit(p);
        color.put(c, Color.BLACK);
        System.out.println("Take " + c);
    }

    public static void main(String[] args) {
        prereqs.put("Compilers", Arrays.asList("Algorithms", "Systems"));
        prereqs.put("Algorithms", Arrays.asList("Intro", "Discrete"));
        prereqs.put("Systems", Arrays.asList("Intro"));
        prereqs.keySet().forEach(CourseOrder::visit);
    }
}
