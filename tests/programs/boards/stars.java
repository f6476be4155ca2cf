public class Stars {
    static final String[] MESSAGES = {"Here is a triangle:", "Done."};

    public static void triangle(int n) {
        if (n > 0) {
            triangle(n - 1);
            for (int i = 0; i < n; i++) System.out.print("*");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        System.out.println(MESSAGES[0]);
        triangle(4);
        System.out.println(MESSAGES[1]);
    }
}
