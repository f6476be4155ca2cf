import java.util.Enumeration;
import java.util.Vector;

public class Anagrams
{
   private static Vector found = new Vector();

   private static void permute(String done, String left)
   {
      if (left.length() == 0 && !found.contains(done))
         found.addElement(done);
      for (int i = 0; i < left.length(); i++)
      {
         StringBuffer sb = new StringBuffer(left);
         permute(done + left.charAt(i), sb.deleteCharAt(i).toString());
      }
   }

   public static void main(String[] argv)
   {
      permute("", "noon");
      for (Enumeration e = found.elements(); e.hasMoreElements(); )
         System.out.println((String) e.nextElement());
      System.out.println(found.size() + " distinct");
   }
}
