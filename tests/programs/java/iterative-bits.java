public class Iterative {
    public static void main(String[] args) {
        final int disks = 3;
        char[] names = {'A', 'B', 'C'};
        for (int m = 1; m < 1 << disks; m++) {
            int from = (m & m - 1) % 3;
            int to = ((m | m - 1) + 1) % 3;
            int disk = Integer.numberOfTrailingZeros(m) + 1;
            System.out.println("Move disk " + disk + " from " + names[from] + " to " + names[to]);
        }
    }
}
