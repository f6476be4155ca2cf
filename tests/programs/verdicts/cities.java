public class Main {
    static String[] city = {"Hanoi", "Hue", "Saigon"};
    static void hanoiTrip(int days, int from) {
        if (days == 0) return;
        int to = (from + 1) % 3;
        System.out.println("Day " + days + ": move from " + city[from] + " to " + city[to]);
        hanoiTrip(days - 1, to);
    }
    public static void main(String[] x) { hanoiTrip(3, 0); }
}
