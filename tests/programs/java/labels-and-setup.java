public class Search {
    enum Colour { RED, GREEN, BLUE; }

    static class Table {
        static int size = announce();
        int[] row = new int[size];
        int step;

        Table() {
            this(2);
        }

        Table(int step) {
            this.step = step;
            for (int i = 0; i < size; i++) row[i] = i * step;
        }

        static int announce() {
            System.out.println("Table is first used now");
            return 6;
        }
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        for (Colour colour : Colour.values()) System.out.println(colour.ordinal() + " " + colour);
        Table table = new Table();
        rows:
        for (int a : table.row) {
            for (int b = 1; ; b++) {
                if (a > 8) break rows;
                if (b > a) continue rows;
                System.out.print(gcd(a, b));
            }
        }
        System.out.println();
        System.out.println(Math.pow(2, 60) + " " + Math.pow(2, 64) + " " + 2e23);
    }
}
