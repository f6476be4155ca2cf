import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

public class MakeChange {
    static final int COINS[] = { 25, 10, 5, 1 };
    static Hashtable cache = new Hashtable();

    static int ways(int amount, int k) {
        if (amount == 0) return 1;
        if (amount < 0 || k == COINS.length) return 0;
        String key = amount + ":" + k;
        Integer known = (Integer) cache.get(key);
        if (known != null) return known.intValue();
        int n = ways(amount - COINS[k], k) + ways(amount, k + 1);
        cache.put(key, Integer.valueOf(n));
        return n;
    }

    public static void main(String argv[]) {
        Vector amounts = new Vector();
        amounts.addElement("11");
        amounts.addElement("30");
        amounts.addElement("50");
        for (Enumeration e = amounts.elements(); e.hasMoreElements();) {
            int cents = Integer.parseInt((String) e.nextElement());
            System.out.println(cents + " cents: " + ways(cents, 0) + " ways");
        }
    } // end main
} // end class MakeChange
