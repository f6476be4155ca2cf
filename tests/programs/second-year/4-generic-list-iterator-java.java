import java.util.Iterator;
import java.util.NoSuchElementException;

interface ListADT<T> extends Iterable<T> {
    void add(T item);
    boolean remove(T item);
    int size();
    default boolean isEmpty() { return size() == 0; }
}

class RecList<T extends Comparable<T>> implements ListADT<T> {
    private static class Node<T> {
        T item;
        Node<T> link;
        Node(T item, Node<T> link) { this.item = item; this.link = link; }
    }

    private Node<T> first;
    private boolean found;

    @Override
    public void add(T item) { first = add(first, item); }

    private Node<T> add(Node<T> n, T item) {
        if (n == null || item.compareTo(n.item) < 0) return new Node<>(item, n);
        n.link = add(n.link, item);
        return n;
    }

    @Override
    public boolean remove(T item) {
        found = false;
        first = remove(first, item);
        return found;
    }

    private Node<T> remove(Node<T> n, T item) {
        if (n == null) return null;
        if (n.item.equals(item)) { found = true; return n.link; }
        n.link = remove(n.link, item);
        return n;
    }

    public int size() { return size(first); }
    private int size(Node<T> n) { return n == null ? 0 : 1 + size(n.link); }

    public Iterator<T> iterator() {
        return new Iterator<T>() {
            Node<T> cur = first;
            public boolean hasNext() { return cur != null; }
            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                T t = cur.item;
                cur = cur.link;
                return t;
            }
        };
    }
}

public class ListDriver {
    public static void main(String[] args) {
        ListADT<String> names = new RecList<>();
        for (String s : "Maya Omar Beth Zoe Chen Ivan".split(" ")) names.add(s);
        System.out.println(names.remove("Ivan") + " " + names.remove("Bob"));
        for (String s : names) System.out.print(s + " -> ");
        System.out.println("null");
        System.out.println("size=" + names.size() + " empty=" + names.isEmpty());
        names.forEach(System.out::println);
    }
}
