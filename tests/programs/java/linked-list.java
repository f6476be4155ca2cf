public class Chain<T> {
    private class Node {
        T data;
        Node next;

        Node(T data, Node next) {
            this.data = data;
            this.next = next;
        }
    }

    private Node head;

    public void addFirst(T data) { head = new Node(data, head); }

    public void reverse() { head = reverse(head, null); }

    private Node reverse(Node node, Node done) {
        if (node == null) return done;
        Node rest = node.next;
        node.next = done;
        return reverse(rest, node);
    }

    private String join(Node node) {
        return node == null ? "end" : node.data + ", " + join(node.next);
    }

    public String toString() { return join(head); }

    public static void main(String[] args) {
        var chain = new Chain<String>();
        for (String colour : new String[] {"red", "green", "blue", "white"}) chain.addFirst(colour);
        System.out.println(chain);
        chain.reverse();
        System.out.println(chain);
    }
}
