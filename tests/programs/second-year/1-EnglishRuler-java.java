/** Draws the tick marks of a ruler. */
public class EnglishRuler {
  public static void drawRuler(int inches, int majorLength) {
    drawLine(majorLength, 0);
    for (int j = 1; j <= inches; j++) {
      drawInterval(majorLength - 1);        // interior ticks
      drawLine(majorLength, j);             // labelled tick
    }
  }

  private static void drawInterval(int centralLength) {
    if (centralLength >= 1) {
      drawInterval(centralLength - 1);
      drawLine(centralLength);
      drawInterval(centralLength - 1);
    }
  }

  private static void drawLine(int length, int label) {
    for (int j = 0; j < length; j++)
      System.out.print("-");
    if (label >= 0)
      System.out.print(" " + label);
    System.out.print("\n");
  }

  private static void drawLine(int length) {
    drawLine(length, -1);
  }

  public static void main(String[] args) {
    drawRuler(2, 4);
  }
}
