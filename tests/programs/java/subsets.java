import java.util.ArrayList;
import java.util.List;

public class Subsets {
    static void collect(int[] nums, int start, List<Integer> chosen, List<List<Integer>> all) {
        all.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            chosen.add(nums[i]);
            collect(nums, i + 1, chosen, all);
            chosen.remove(chosen.size() - 1);
        }
    }

    public static void main(String[] args) {
        List<List<Integer>> all = new ArrayList<>();
        collect(new int[] {4, 7, 9}, 0, new ArrayList<>(), all);
        all.sort((a, b) -> a.size() - b.size());
        all.forEach(System.out::println);
    }
}
