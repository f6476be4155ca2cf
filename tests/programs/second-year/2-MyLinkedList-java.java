import java.util.Iterator;
import java.util.NoSuchElementException;

public class MyLinkedList<E extends Comparable<? super E>> implements Iterable<E> {
    private class Node {
        E item;
        Node next;

        Node(E item, Node next) {
            this.item = item;
            this.next = next;
        }
    }

    private Node head;

    public void addFirst(E e) { head = new Node(e, head); }

    public void sort() { head = mergeSort(head); }

    private Node mergeSort(Node h) {
        if (h == null || h.next == null) return h;
        Node slow = h, fast = h.next;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        Node second = slow.next;
        slow.next = null;
        return merge(mergeSort(h), mergeSort(second));
    }

    private Node merge(Node a, Node b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.item.compareTo(b.item) <= 0) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private Node cur = head;

            public boolean hasNext() { return cur != null; }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                E e = cur.item;
                cur = cur.next;
                return e;
            }
        };
    }

    public static void main(String[] args) {
        MyLinkedList<String> list = new MyLinkedList<>();
        for (String s : "otter yak bee lynx crab ant mole".split(" ")) list.addFirst(s);
        list.sort();
        for (String s : list) System.out.println(s);
    }
}
