import java.util.*;
import java.util.stream.Collectors;

public class QuickSelect {
    static <T> T select(List<T> xs, int k, Comparator<? super T> cmp) {
        T pivot = xs.get(xs.size() / 2);
        List<T> less = xs.stream().filter(x -> cmp.compare(x, pivot) < 0).collect(Collectors.toList());
        List<T> more = xs.stream().filter(x -> cmp.compare(x, pivot) > 0).toList();
        int notMore = xs.size() - more.size();
        if (k < less.size()) {
            return select(less, k, cmp);
        }
        if (k < notMore) {
            return pivot;
        }
        return select(more, k - notMore, cmp);
    }

    public static void main(String[] args) {
        List<Integer> marks = List.of(71, 94, 58, 83, 66, 90, 77);
        int median = select(marks, 3, Comparator.naturalOrder());
        int second = select(marks, 1, Comparator.reverseOrder());
        System.out.println("median = " + median);
        System.out.println("second highest = " + second);
    }
}
