import java.util.Stack;

public class TowersOfHanoi {
    static Stack<Integer> a = new Stack<Integer>();
    static Stack<Integer> b = new Stack<Integer>();
    static Stack<Integer> c = new Stack<Integer>();
    static int moves = 0;

    static void move(int n, Stack<Integer> from, Stack<Integer> to, Stack<Integer> spare) {
        if (n == 0) return;
        move(n - 1, from, spare, to);
        to.push(from.pop());
        moves++;
        System.out.println(moves + ": A=" + a + " B=" + b + " C=" + c);
        move(n - 1, spare, to, from);
    }

    public static void main(String[] args) {
        for (int disk = 3; disk >= 1; disk--) {
            a.push(disk);
        }
        move(3, a, c, b);
        System.out.println("Solved in " + moves + " moves");
    }
}
