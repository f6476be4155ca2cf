class Main {
    // Moves n disks from source to target.
    static void hanoi(int n, char source, char spare, char target) {
        if (n == 1) {
            System.out.println("Move disk 1 from " + source + " to " + target);
        } else {
            // 1. Clear the smaller tower out of the way.
            // 2. Move disk n.
            // 3. Put the smaller tower back on top.
        }
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'B', 'C');
    }
}
