import java.util.*;
import java.util.stream.*;

class Combinatorics
{
    // Recursive function to generate all permutations of a list
    public static <T> void permute(List<T> items, int k, Collection<List<T>> out)
    {
        if (k == items.size() - 1) {
            out.add(List.copyOf(items));
        }
        for (int i = k; i < items.size(); i++)
        {
            Collections.swap(items, k, i);
            permute(items, k + 1, out);
            Collections.swap(items, k, i);        // backtrack
        }
    }

    // Function to generate the power set of a list
    public static List<List<Integer>> powerSet(List<Integer> s)
    {
        if (s.isEmpty()) {
            return Collections.singletonList(Collections.emptyList());
        }
        List<List<Integer>> rest = powerSet(s.subList(1, s.size()));
        return Stream.concat(rest.stream(), rest.stream().map(t -> {
            List<Integer> with = new ArrayList<>(t);
            with.add(0, s.get(0));
            return with;
        })).collect(Collectors.toList());
    }

    public static void main(String[] args)
    {
        // a set drops the duplicate permutations
        Set<List<Character>> perms = new HashSet<>();
        permute(Arrays.asList('A', 'B', 'A', 'C'), 0, perms);
        System.out.println(perms.size() + " " + perms);

        int[] input = { 1, 2, 3, 4 };
        Map<Integer, List<List<Integer>>> bySize = powerSet(Arrays.stream(input).boxed().toList())
                .stream()
                .collect(Collectors.groupingBy(List::size));
        for (Map.Entry<Integer, List<List<Integer>>> e: bySize.entrySet()) {
            System.out.println(e.getKey() + " —> " + e.getValue());
        }
    }
}
