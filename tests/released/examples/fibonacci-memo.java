class Main {
    static int[] memo = new int[21];

    static int fib(int n) {
        if (n < 2) return n;
        if (memo[n] == 0) {
            memo[n] = fib(n - 1) + fib(n - 2);
        }
        return memo[n];
    }

    public static void main(String[] args) {
        System.out.println(fib(5));
    }
}
