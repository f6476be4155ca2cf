import java.util.*;

public class Main {
  public static void main(String[] args) {
    System.out.println(Character.toString('a' + 1));
    System.out.println(Character.toUpperCase('a' + 1));
  }
}
