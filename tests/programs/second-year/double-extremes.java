import java.util.*;

public class Main {
  public static void main(String[] args) {
    System.out.println(Double.MIN_VALUE);
    double[] d = {0.0, -0.0, Double.NaN, -1};
    Arrays.sort(d);
    System.out.println(Arrays.toString(d));
  }
}
