import java.io.*;
import java.text.NumberFormat;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

public class ContestTemplate implements Runnable {
  static int main(int n) { return n < 2 ? 1 : n * main(n - 1); }

  static String other(String peg) { return peg == "left" ? "right" : "left"; }

  static void neverCalled() { System.out.println(new java.math.BigDecimal(1)); }

  public static void main(String[] args) {
    new Thread(null, new ContestTemplate(), "", 1 << 26).start();
  }

  public void run() {
    Instant start = Instant.now();
    OutputStream stream = System.out;
    PrintWriter out = new PrintWriter(stream);
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    in.skip("(\r\n|[\n\r\u2028\u2029\u0085])?");
    out.print(in.nextLine().replaceFirst("a", "") + main(n) + other(other("left")) + System.getProperty("line.separator"));
    try {
      Thread.sleep(1);
      String none = null;
      none.length();
    } catch (InterruptedException | OutOfMemoryError error) {
      Thread.currentThread().interrupt();
    } catch (NullPointerException error) {
      error.printStackTrace();
    }
    Random random = new Random(5);
    out.println(random.nextInt(3, 11) + " " + random.nextInt(-4, 9) + Arrays.toString(random.ints(3, 0, 100).toArray()));
    out.println(ThreadLocalRandom.current().nextInt(1, 2) + " " + (new Integer("12") + 1) + " " + "123".chars().map(Character::getNumericValue).sum());
    out.println(NumberFormat.getInstance().format(1234567) + " " + TimeUnit.NANOSECONDS.toMillis(2_500_000) + " " + OptionalDouble.of(1));
    HashSet<Integer> some = new HashSet<>(List.of(1, 2));
    Set<Integer> copy = (Set<Integer>) some.clone();
    copy.remove(1);
    out.println(some + " " + copy + Arrays.binarySearch(new int[] {1, 2, 4, 8}, 1, 3, 3) + new StringBuilder("a").compareTo(new StringBuilder("c")));
    out.println(Duration.between(start, Instant.now()).toMillis() < 60_000);
    out.close();
  }
}
