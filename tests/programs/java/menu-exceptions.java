import java.util.Scanner;

public class Menu {
    static class NegativeException extends Exception {
        NegativeException(String message) {
            super(message);
        }
    }

    static int gcd(int a, int b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    static String binary(int n) throws NegativeException {
        if (n < 0) throw new NegativeException(n + " is negative");
        return n < 2 ? "" + n : binary(n / 2) + n % 2;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String command;
        do {
            System.out.print("> ");
            command = in.next();
            try {
                switch (command) {
                    case "gcd":
                        System.out.println(gcd(in.nextInt(), in.nextInt()));
                        break;
                    case "binary":
                        System.out.println(binary(in.nextInt()));
                        break;
                    case "quit":
                        break;
                    default:
                        System.out.println("Unknown command");
                }
            } catch (NegativeException e) {
                System.out.println("Error: " + e.getMessage());
            }
        } while (!command.equals("quit") && in.hasNext());
    }
}
