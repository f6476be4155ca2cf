import java.util.LinkedList;
import java.util.NoSuchElementException;
import java.util.Queue;

public class BST<Key extends Comparable<Key>, Value> {
    private Node root;             // root of BST

    private class Node {
        private Key key;           // sorted by key
        private Value val;         // associated data
        private Node left, right;  // subtrees
        private int size;          // nodes in subtree

        public Node(Key key, Value val, int size) {
            this.key = key;
            this.val = val;
            this.size = size;
        }
    }

    public int size() { return size(root); }

    private int size(Node x) { return x == null ? 0 : x.size; }

    public Value get(Key key) { return get(root, key); }

    private Value get(Node x, Key key) {
        if (x == null) return null;
        int cmp = key.compareTo(x.key);
        if      (cmp < 0) return get(x.left, key);
        else if (cmp > 0) return get(x.right, key);
        else              return x.val;
    }

    public void put(Key key, Value val) {
        if (key == null) throw new IllegalArgumentException("null key");
        root = put(root, key, val);
        assert size() > 0;
    }

    private Node put(Node x, Key key, Value val) {
        if (x == null) return new Node(key, val, 1);
        int cmp = key.compareTo(x.key);
        if      (cmp < 0) x.left  = put(x.left,  key, val);
        else if (cmp > 0) x.right = put(x.right, key, val);
        else              x.val   = val;
        x.size = 1 + size(x.left) + size(x.right);
        return x;
    }

    public Key min() {
        if (root == null) throw new NoSuchElementException("empty table");
        return min(root).key;
    }

    private Node min(Node x) {
        if (x.left == null) return x;
        else                return min(x.left);
    }

    public Iterable<Key> keys() {
        Queue<Key> queue = new LinkedList<Key>();
        keys(root, queue);
        return queue;
    }

    private void keys(Node x, Queue<Key> queue) {
        if (x == null) return;
        keys(x.left, queue);
        queue.add(x.key);
        keys(x.right, queue);
    }

    public static void main(String[] args) {
        BST<String, Integer> st = new BST<String, Integer>();
        String[] in = "R E C U R S I O N".split(" ");
        for (int i = 0; i < in.length; i++) st.put(in[i], i);
        for (String s : st.keys())
            System.out.println(s + " " + st.get(s));
        System.out.println("size = " + st.size() + ", min = " + st.min());
    }
}
