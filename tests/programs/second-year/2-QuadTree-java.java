public class QuadTree {
    private char colour;          // 'B', 'W', or 'G' for a mixed square
    private QuadTree[] kids;

    /** The constructor splits the square until each part is one colour. */
    public QuadTree(String[] img, int r, int c, int size) {
        if (uniform(img, r, c, size)) {
            colour = img[r].charAt(c) == '#' ? 'B' : 'W';
            return;
        }
        colour = 'G';
        int h = size / 2;
        kids = new QuadTree[] {
            new QuadTree(img, r, c, h),     new QuadTree(img, r, c + h, h),
            new QuadTree(img, r + h, c, h), new QuadTree(img, r + h, c + h, h)
        };
    }

    private static boolean uniform(String[] img, int r, int c, int size) {
        for (int i = r; i < r + size; i++)
            for (int j = c; j < c + size; j++)
                if (img[i].charAt(j) != img[r].charAt(c)) return false;
        return true;
    }

    public int blackArea(int size) {
        if (kids == null) return colour == 'B' ? size * size : 0;
        int area = 0;
        for (QuadTree k : kids) area += k.blackArea(size / 2);
        return area;
    }

    public String toString() {
        if (kids == null) return Character.toString(colour);
        StringBuilder sb = new StringBuilder("(");
        for (QuadTree k : kids) sb.append(k);
        return sb.append(")").toString();
    }

    public static void main(String[] args) {
        String[] img = {
            "####....", "####....", "####..##", "####..#.",
            "......##", "......##", "..######", ".#######"
        };
        QuadTree t = new QuadTree(img, 0, 0, 8);
        System.out.println(t);
        System.out.println("black pixels: " + t.blackArea(8));
    }
}
