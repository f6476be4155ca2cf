import java.util.ArrayDeque;
import java.util.Deque;

public class SortStack {
    static void insertSorted(Deque<Integer> s, int x) {
        if (s.isEmpty() || x <= s.peek()) {
            s.push(x);
            return;
        }
        int top = s.pop();
        insertSorted(s, x);
        s.push(top);
    }

    static void sort(Deque<Integer> s) {
        if (s.isEmpty()) return;
        int top = s.pop();
        sort(s);
        insertSorted(s, top);
    }

    public static void main(String[] args) {
        Deque<Integer> s = new ArrayDeque<>();
        for (int x : new int[] {30, -5, 18, 14, -3}) s.push(x);
        System.out.println(s);
        sort(s);
        System.out.println(s);
    }
}
