import java.util.ArrayList;
import java.util.List;

public class Largest {
    // The largest of the items from 0 to last.
    static int max(List<Integer> list, int last) {
        if (last == 0) return list.get(0);
        return Math.max(list.get(last), max(list, last - 1));
    }

    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>();
        for (int x : new int[] {3, 11, 4, 8, 6}) list.add(x);
        System.out.println(max(list, list.size() - 1));
    }
}
