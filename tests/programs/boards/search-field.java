public class PhoneBook {
    private String[] names;

    public PhoneBook(String[] names) {
        this.names = names;
    }

    public int find(String name, int low, int high) {
        if (low > high) return -1;
        int mid = (low + high) / 2;
        int order = name.compareTo(this.names[mid]);
        if (order == 0) return mid;
        return order < 0 ? find(name, low, mid - 1) : find(name, mid + 1, high);
    }

    public static void main(String[] args) {
        PhoneBook book = new PhoneBook(new String[] {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"});
        System.out.println(book.find("Ed", 0, 6));
    }
}
