import java.util.*;

public class CoursePlanner {
    private enum Mark { VISITING, DONE }

    private final Map<String, List<String>> prereqs = new LinkedHashMap<>();

    void require(String course, String... before) {
        prereqs.computeIfAbsent(course, k -> new ArrayList<>()).addAll(Arrays.asList(before));
    }

    List<String> order() {
        Map<String, Mark> marks = new HashMap<>();
        List<String> out = new ArrayList<>();
        for (String course : prereqs.keySet()) visit(course, marks, out);
        return out;
    }

    private void visit(String course, Map<String, Mark> marks, List<String> out) {
        Mark m = marks.get(course);
        if (m == Mark.DONE) return;
        if (m == Mark.VISITING) throw new IllegalStateException("cycle at " + course);
        marks.put(course, Mark.VISITING);
        for (String p : prereqs.getOrDefault(course, Collections.emptyList())) {
            visit(p, marks, out);
        }
        marks.put(course, Mark.DONE);
        out.add(course);
    }

    public static void main(String[] args) {
        CoursePlanner plan = new CoursePlanner();
        plan.require("Compilers", "Algorithms", "Systems");
        plan.require("Algorithms", "DataStructures", "Discrete");
        plan.require("DataStructures", "Intro");
        plan.require("Systems", "Intro");
        System.out.println(String.join(" -> ", plan.order()));
        plan.require("Intro", "Compilers");
        try {
            plan.order();
        } catch (IllegalStateException ex) {
            System.out.println("Impossible: " + ex.getMessage());
        }
    }
}
