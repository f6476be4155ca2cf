public class EnglishRuler {
  public static void drawRuler(int inches, int major) {
    drawLine(major, 0);
    for (int j = 1; j <= inches; j++) {
      drawInterval(major - 1);
      drawLine(major, j);
    }
  }

  private static void drawInterval(int length) {
    if (length >= 1) {
      drawInterval(length - 1);
      drawLine(length, -1);
      drawInterval(length - 1);
    }
  }

  private static void drawLine(int ticks, int label) {
    for (int j = 0; j < ticks; j++) System.out.print('-');
    if (label >= 0) System.out.print(" " + label);
    System.out.print("\n");
  }

  public static void main(String[] args) {
    drawRuler(2, 3);
  }
}
