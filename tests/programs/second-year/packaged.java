package course.week3;

import java.util.logging.Logger;

public class Packaged {
  enum Colour { RED }

  static class EmptyTree extends RuntimeException {}

  public static void main(String[] args) {
    System.out.println(new EmptyTree());
    try {
      Colour.valueOf("BLUE");
    } catch (IllegalArgumentException error) {
      System.out.println(error.getMessage());
    } catch (RuntimeException error) {
      Logger.getLogger(Packaged.class.getName()).severe("never");
    }
  }
}
