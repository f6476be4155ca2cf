import java.util.Scanner;

public class NumberToWords {
    static String ones[] = {"", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
        "eighteen", "nineteen"};
    static String tens[] = {"", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy",
        "eighty", "ninety"};

    static String convert(int n) {
        if (n < 0) return "minus " + convert(-n);
        if (n < 20) return ones[n];
        if (n < 100) return tens[n / 10] + " " + convert(n % 10);
        if (n < 1000) return convert(n / 100) + " hundred " + convert(n % 100);
        if (n < 1000000) return convert(n / 1000) + " thousand " + convert(n % 1000);
        return convert(n / 1000000) + " million " + convert(n % 1000000);
    }

    static void readAll(Scanner s) {
        int n = s.nextInt();
        if (n == 0) return; // sentinel
        System.out.println(n + " = " + convert(n).trim().replaceAll(" +", " "));
        readAll(s);
    }

    public static void main(String[] args) {
        System.out.println("Enter numbers, 0 to stop");
        readAll(new Scanner(System.in));
    }
}
