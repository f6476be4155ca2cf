public class IntList {
    int first;
    IntList rest;

    IntList(int f, IntList r) {
        first = f;
        rest = r;
    }

    /** Returns the size of this list. */
    int size() {
        if (rest == null) return 1;
        return 1 + rest.size();
    }

    public static void main(String[] args) {
        IntList list = new IntList(5, new IntList(10, new IntList(15, null)));
        System.out.println(list.size());
    }
}
