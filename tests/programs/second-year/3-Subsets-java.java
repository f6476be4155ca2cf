import java.util.ArrayList;
import java.util.List;

public class Subsets {
    static <E> List<List<E>> powerSet(List<E> items) {
        List<List<E>> result = new ArrayList<>();
        if (items.isEmpty()) {
            result.add(new ArrayList<>());
            return result;
        }
        for (List<E> rest : powerSet(items.subList(1, items.size()))) {
            List<E> with = new ArrayList<>(rest);
            with.add(0, items.get(0));
            result.add(rest);
            result.add(with);
        }
        return result;
    }

    public static void main(String[] args) {
        powerSet(List.of("a", "b", "c")).stream()
            .map(s -> "{" + String.join(", ", s) + "}")
            .forEach(System.out::println);
    }
}
