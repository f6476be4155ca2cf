public class Hanoi {
    public static void solve(int n, String source, String helper, String dest) {
        if (n == 1) {
            System.out.println("transfer disk " + n + " from " + source + " to " + dest);
            return;
        }
        solve(n - 1, source, dest, helper);
        System.out.println("transfer disk " + n + " from " + source + " to " + dest);
        solve(n - 1, source, helper, dest);
    }

    public static void main(String[] args) {
        solve(3, "S", "H", "D");
    }
}
