import java.util.Stack;

public class StackTowers {
    static void solve(int n, Stack<Integer> source, Stack<Integer> target, Stack<Integer> spare) {
        if (n == 0) {
            return;
        }
        solve(n - 1, source, spare, target);
        target.push(source.pop());
        solve(n - 1, spare, target, source);
    }

    public static void main(String[] args) {
        Stack<Integer> a = new Stack<>();
        Stack<Integer> b = new Stack<>();
        Stack<Integer> c = new Stack<Integer>();
        for (int i = 4; i >= 1; i--) a.push(i);
        System.out.println("Before: " + a + " " + b + " " + c);
        solve(a.size(), a, c, b);
        System.out.println("After: " + a + " " + b + " " + c);
    }
}
