public class AvlTree {
    static class Node {
        int key, height = 1;
        Node left, right;
        Node(int k) { key = k; }
    }

    static int h(Node n) { return n == null ? 0 : n.height; }

    static Node update(Node n) {
        n.height = 1 + Math.max(h(n.left), h(n.right));
        return n;
    }

    static Node rotateRight(Node y) {
        Node x = y.left;
        y.left = x.right;
        x.right = update(y);
        return update(x);
    }

    static Node rotateLeft(Node x) {
        Node y = x.right;
        x.right = y.left;
        y.left = update(x);
        return update(y);
    }

    static Node insert(Node n, int key) {
        if (n == null) return new Node(key);
        if (key < n.key) n.left = insert(n.left, key);
        else n.right = insert(n.right, key);
        int balance = h(n.left) - h(n.right);
        if (balance > 1) {
            if (key >= n.left.key) n.left = rotateLeft(n.left);
            return rotateRight(n);
        }
        if (balance < -1) {
            if (key < n.right.key) n.right = rotateRight(n.right);
            return rotateLeft(n);
        }
        return update(n);
    }

    static void print(Node n, int depth) {
        if (n == null) return;
        print(n.right, depth + 1);
        System.out.println("    ".repeat(depth) + n.key);
        print(n.left, depth + 1);
    }

    public static void main(String[] args) {
        Node root = null;
        for (int k : new int[] {10, 20, 30, 40, 50, 25}) root = insert(root, k);
        print(root, 0);
    }
}
