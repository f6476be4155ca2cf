import java.util.Arrays;
import java.util.Scanner;

public class Inversions {
  private record Result(int[] sorted, long count) {}

  private static Result sortAndCount(int[] a) {
    if (a.length <= 1) {
      return new Result(a, 0);
    }
    var left = sortAndCount(Arrays.copyOfRange(a, 0, a.length / 2));
    var right = sortAndCount(Arrays.copyOfRange(a, a.length / 2, a.length));
    int[] l = left.sorted(), r = right.sorted(), out = new int[a.length];
    long split = 0;
    for (int i = 0, j = 0, k = 0; k < out.length; k++) {
      if (j == r.length || (i < l.length && l[i] <= r[j])) {
        out[k] = l[i++];
      } else {
        out[k] = r[j++];
        split += l.length - i;
      }
    }
    return new Result(out, left.count() + right.count() + split);
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    var a = new int[in.nextInt()];
    Arrays.setAll(a, i -> in.nextInt());
    var result = sortAndCount(a);
    System.out.println(Arrays.toString(result.sorted()));
    System.out.println(result.count() + " inversions");
  }
}
