import java.util.InputMismatchException;
import java.util.Scanner;

public class FactorialTrace {
    private static int depth = 0;

    private static void log(String msg) {
        for (int i = 0; i < depth; i++) System.out.print("|  ");
        System.out.println(msg);
    }

    public static long factorial(int n) {
        if (n < 0) throw new IllegalArgumentException("negative: " + n);
        log("factorial(" + n + ")");
        depth++;
        long result = (n <= 1) ? 1 : n * factorial(n - 1);
        depth--;
        log("return " + result);
        return result;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (keyboard.hasNext()) {
            try {
                factorial(keyboard.nextInt());
            } catch (InputMismatchException e) {
                System.out.println("Not a number: " + keyboard.next());
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            } finally {
                System.out.println("-----");
            }
        }
    }
}
