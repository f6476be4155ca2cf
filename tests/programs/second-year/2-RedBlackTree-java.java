public class RedBlackTree {
    private static final boolean RED = true;
    private static final boolean BLACK = false;

    private static final class Node {
        final int key;
        Node left, right;
        boolean color = RED;

        Node(int key) { this.key = key; }

        @Override public String toString() {
            String me = key + (color ? "r" : "b");
            if (left == null && right == null) return me;
            return "(" + left + " " + me + " " + right + ")";
        }
    }

    private Node root;

    private boolean isRed(Node x) { return x != null && x.color == RED; }

    private Node rotate(Node h, boolean toLeft) {
        Node x;
        if (toLeft) { x = h.right; h.right = x.left;  x.left = h; }
        else        { x = h.left;  h.left = x.right;  x.right = h; }
        x.color = h.color;
        h.color = RED;
        return x;
    }

    public void add(int key) {
        root = add(root, key);
        root.color = BLACK;
    }

    private Node add(Node h, int key) {
        if (h == null) return new Node(key);
        if (key < h.key) h.left = add(h.left, key);
        else if (key > h.key) h.right = add(h.right, key);

        if (isRed(h.right) && !isRed(h.left))     h = rotate(h, true);
        if (isRed(h.left) && isRed(h.left.left))  h = rotate(h, false);
        if (isRed(h.left) && isRed(h.right)) {
            h.color = RED;
            h.left.color = h.right.color = BLACK;
        }
        return h;
    }

    public static void main(String[] args) {
        RedBlackTree t = new RedBlackTree();
        for (int i = 1; i <= 9; i++) {
            t.add(i * 7 % 10);
            System.out.println(t.root);
        }
    }
}
