class Main {
    static void hanoi(int n, char source, char spare, char target) {
        if (n == 1) {
            System.out.println("Move disk 1 from " + source + " to " + target);
        } else {
            hanoi(n - 1, source, target, spare);
            System.out.println("Move disk " + n + " from " + source + " to " + target);
            hanoi(n - 1, spare, source, target);
        }
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'B', 'C');
    }
}
