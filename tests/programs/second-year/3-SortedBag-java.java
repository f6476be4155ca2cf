import java.util.Iterator;
import java.util.NoSuchElementException;

public class SortedBag<E extends Comparable<E>> implements Iterable<E> {
    private class Link {
        E item;
        Link next;
        Link(E item, Link next) { this.item = item; this.next = next; }
    }

    private Link first;

    public void add(E e) { first = add(first, e); }

    private Link add(Link n, E e) {
        if (n == null || e.compareTo(n.item) < 0) return new Link(e, n);
        n.next = add(n.next, e);
        return n;
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            Link current = first;
            public boolean hasNext() { return current != null; }
            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                E e = current.item;
                current = current.next;
                return e;
            }
        };
    }

    public static void main(String[] args) {
        SortedBag<Double> bag = new SortedBag<Double>();
        for (double d : new double[] {3.7, 2.5, 4.0, 3.1}) bag.add(d);
        for (Double d : bag) System.out.println(d);
    }
}
