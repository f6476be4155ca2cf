import java.util.Scanner;

public class Towers {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("How many disks?");
        doTowers(input.nextInt(), 'A', 'B', 'C');
    }

    public static void doTowers(int n, char from, char inter, char to) {
        if (n > 0) {
            doTowers(n - 1, from, to, inter);
            System.out.println("Disk " + n + " from " + from + " to " + to);
        }
    }
}
