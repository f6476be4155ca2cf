public class BST<Key extends Comparable<Key>, Value> {
    private Node root;

    private class Node {
        Key key;
        Value val;
        Node left, right;
        int size = 1;
        Node(Key key, Value val) { this.key = key; this.val = val; }
    }

    private int size(Node x) { return x == null ? 0 : x.size; }

    public void put(Key key, Value val) { root = put(root, key, val); }

    private Node put(Node x, Key key, Value val) {
        if (x == null) return new Node(key, val);
        int cmp = key.compareTo(x.key);
        if      (cmp < 0) x.left  = put(x.left,  key, val);
        else if (cmp > 0) x.right = put(x.right, key, val);
        else              x.val   = val;
        x.size = 1 + size(x.left) + size(x.right);
        return x;
    }

    private Node select(Node x, int k) {
        int t = size(x.left);
        if (t > k) return select(x.left, k);
        if (t < k) return select(x.right, k - t - 1);
        return x;
    }

    public static void main(String[] args) {
        BST<String, Integer> st = new BST<>();
        String[] keys = "M A P L E T R E E".split(" ");
        for (int i = 0; i < keys.length; i++) st.put(keys[i], i);
        for (int k = 0; k < st.size(st.root); k++) {
            BST<String, Integer>.Node n = st.select(st.root, k);
            System.out.println(n.key + " " + n.val);
        }
    }
}
