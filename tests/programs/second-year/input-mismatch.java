import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    s.nextInt();
    try { s.nextInt(); } catch (InputMismatchException e) { System.out.println("bad: " + s.nextLine()); }
    System.out.println("next: " + s.nextLine());
  }
}
