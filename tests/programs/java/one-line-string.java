public class OneLine {
    public static String hanoi(int n, char from, char to, char via) {
        if (n == 1) {
            return "[" + from + "]-->[" + to + "];";
        }
        String before = hanoi(n - 1, from, via, to);
        String after = hanoi(n - 1, via, to, from);
        return before + hanoi(1, from, to, via) + after;
    }

    public static void main(String[] args) {
        System.out.print(hanoi(3, 'C', 'A', 'B'));
    }
}
