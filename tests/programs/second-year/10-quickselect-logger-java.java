import static java.util.stream.Collectors.partitioningBy;

import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.logging.Logger;

/**
 * Order statistics in worst-case linear time (median of medians).
 */
public final class QuickSelect {
    private static final Logger LOGGER = Logger.getLogger(QuickSelect.class.getName());
    private static final int GROUP = 5;

    /**
     * Finds the k-th smallest element, counting from zero.
     *
     * @throws NoSuchElementException if {@code k} is out of range
     */
    public static <T extends Comparable<T>> T select(List<T> items, int k) {
        if (k < 0 || k >= items.size()) {
            throw new NoSuchElementException("no element of rank " + k);
        }
        if (items.size() <= GROUP) {
            return items.stream().sorted().toList().get(k);
        }
        T pivot = pivotOf(items);
        LOGGER.fine(() -> "pivot " + pivot);
        var parts = items.stream()
            .filter(x -> x.compareTo(pivot) != 0)
            .collect(partitioningBy(x -> x.compareTo(pivot) < 0));
        int below = parts.get(true).size();
        int equal = Collections.frequency(items, pivot);
        if (k < below) {
            return select(parts.get(true), k);
        }
        return k < below + equal ? pivot : select(parts.get(false), k - below - equal);
    }

    private static <T extends Comparable<T>> T pivotOf(List<T> items) {
        List<T> medians = new java.util.ArrayList<>();
        for (int from = 0; from < items.size(); from += GROUP) {
            List<T> group = items.subList(from, Math.min(from + GROUP, items.size()));
            medians.add(select(group, group.size() / 2));
        }
        return select(medians, medians.size() / 2);
    }

    private static void assertEquals(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but was " + actual);
        }
        System.out.println("ok: " + actual);
    }

    public static void main(String[] args) {
        List<Integer> data = List.of(29, 4, 71, 15, 15, 88, 42, 3, 56, 37, 90, 21, 64, 8, 50, 33, 12);
        assertEquals(3, select(data, 0));
        assertEquals(33, select(data, 8));
        assertEquals(90, select(data, 16));
        try {
            select(data, 17);
        } catch (NoSuchElementException expected) {
            System.out.println("ok: " + expected.getMessage());
        }
        System.out.println("All tests passed.");
    }
}
