import java.util.*;
public class Classes {
    static int first = twice(1);
    static class Node {
        List<Node> kids = new ArrayList<>();
        int size() {
            int total = 1;
            for (Node kid : kids) total += kid.size();
            return total;
        }
    }
    static int twice(int n) { return 2 * n; }
    static int fails(int n) {
        System.out.print(n + " ");
        return 1 / n + fails(n - 1);
    }
    public static void main(String[] args) {
        Node root = new Node();
        root.kids.add(new Node());
        System.out.println("size " + root.size());
        try {
            fails(2);
        } catch (ArithmeticException error) {
            System.out.println(first);
        }
        fails(1);
    }
}
