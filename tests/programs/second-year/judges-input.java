import java.awt.geom.Point2D;
import java.io.*;
import java.util.*;

public class JudgesInput {
  public static void main(String[] args) throws IOException {
    InputStream in = new BufferedInputStream(System.in, 1 << 16);
    byte[] buffer = new byte[64];
    int count = in.read(buffer);
    System.out.println(count + " " + (char) buffer[3] + " " + in.read(buffer, 0, 8));
    System.out.println(new BufferedReader(new InputStreamReader(in, "UTF-8"), 100).readLine());
    System.out.println(new Scanner(in, "UTF-8").hasNext());
    Scanner words = new Scanner("12 -3 123456789012345678901");
    System.out.println(words.nextShort() + words.nextByte() + " " + words.nextBigInteger());
    try {
      System.out.println(Short.parseShort("200") + Byte.parseByte("-128"));
      Byte.parseByte("200");
    } catch (NumberFormatException error) {
      System.out.println(error.getMessage());
    }
    BitSet used = new BitSet();
    used.set(0);
    used.set(1);
    used.set(4);
    System.out.println(used.nextClearBit(0) + " " + used.length());
    Point2D a = new Point2D.Double(0, 1), b = new Point2D.Double(3, 5);
    System.out.println(a + " " + a.distance(b) + " " + a.equals(b));
  }
}
