public class Factorial {
    private static long fact(int n, long accumulator) {
        return n <= 1 ? accumulator : fact(n - 1, n * accumulator);
    }

    public static long factorial(int n) {
        return fact(n, 1);
    }

    public static void main(String[] args) {
        System.out.println("5! = " + factorial(5));
    }
}
