import java.util.List;

public class Knapsack {
    record Item(String name, int weight, int value) {}

    private final List<Item> items;
    private final Integer[][] memo;

    Knapsack(List<Item> items, int capacity) {
        this.items = items;
        this.memo = new Integer[items.size()][capacity + 1];
    }

    int best(int i, int room) {
        if (i == items.size() || room == 0) return 0;
        if (memo[i][room] != null) return memo[i][room];
        var item = items.get(i);
        int skip = best(i + 1, room);
        if (item.weight() > room) return memo[i][room] = skip;
        return memo[i][room] = Math.max(skip, item.value() + best(i + 1, room - item.weight()));
    }

    public static void main(String[] args) {
        var items = List.of(new Item("tent", 5, 60), new Item("stove", 3, 50),
                new Item("rope", 4, 70), new Item("lamp", 2, 30), new Item("map", 1, 15));
        int room = 9;
        var k = new Knapsack(items, room);
        System.out.println("Best value: " + k.best(0, room));
        for (int i = 0; i < items.size(); i++) {
            if (k.best(i, room) != k.best(i + 1, room)) {
                System.out.println("take " + items.get(i));
                room -= items.get(i).weight();
            }
        }
    }
}
