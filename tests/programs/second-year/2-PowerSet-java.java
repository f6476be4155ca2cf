import java.util.*;
import java.util.stream.*;

public class PowerSet {

    static <T> List<List<T>> subsets(List<T> items) {
        if (items.isEmpty()) {
            return List.of(List.of());
        }
        T head = items.get(0);
        List<List<T>> without = subsets(items.subList(1, items.size()));
        List<List<T>> with = without.stream()
                .map(s -> Stream.concat(Stream.of(head), s.stream()).toList())
                .toList();
        List<List<T>> all = new ArrayList<>(with);
        all.addAll(without);
        return all;
    }

    public static void main(String[] args) {
        subsets(List.of("a", "b", "c", "d")).stream()
                .collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.toList()))
                .forEach((size, group) -> System.out.println(size + ": " + group));

        long hits = subsets(List.of(3, 5, 2, 8, 7)).stream()
                .filter(s -> s.stream().reduce(0, Integer::sum) == 10)
                .count();
        System.out.println(hits + " subsets sum to 10");
    }
}
