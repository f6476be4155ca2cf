class Main {
    static void sort(int[] items, int low, int high) {
        if (high - low < 2) return;
        int middle = (low + high) / 2;
        sort(items, low, middle);
        sort(items, middle, high);
        int[] merged = new int[high - low];
        int i = low, j = middle;
        for (int k = low; k < high; k++) {
            if (j == high || (i < middle && items[i] <= items[j])) merged[k - low] = items[i++];
            else merged[k - low] = items[j++];
        }
        for (int k = low; k < high; k++) items[k] = merged[k - low];
    }

    public static void main(String[] args) {
        int[] items = {5, 2, 8, 1};
        sort(items, 0, items.length);
        for (int item : items) System.out.print(item + " ");
        System.out.println();
    }
}
