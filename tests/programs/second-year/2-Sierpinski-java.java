import java.util.Arrays;

public class Sierpinski {
    private final char[][] canvas;

    public Sierpinski(int order) {
        int h = 1 << order;
        canvas = new char[h][2 * h - 1];
        for (char[] line : canvas) {
            Arrays.fill(line, ' ');
        }
        draw(0, h - 1, h);
    }

    /** Draws a triangle of the given height with its tip at (row, col). */
    private void draw(int row, int col, int height) {
        if (height == 1) {
            canvas[row][col] = '*';
            return;
        }
        height /= 2;
        draw(row, col, height);
        draw(row + height, col - height, height);
        draw(row + height, col + height, height);
    }

    public static void main(String[] args) {
        for (char[] line : new Sierpinski(4).canvas) {
            System.out.println(String.valueOf(line).stripTrailing());
        }
    }
}
