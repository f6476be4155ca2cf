public class AVLTree {
    static class AVLNode {
        int key, height = 1;
        AVLNode left, right;
        AVLNode(int d) { key = d; }
    }

    AVLNode root;

    int height(AVLNode n) { return n == null ? 0 : n.height; }
    int balance(AVLNode n) { return height(n.left) - height(n.right); }
    void update(AVLNode n) { n.height = 1 + Math.max(height(n.left), height(n.right)); }

    AVLNode rotateRight(AVLNode y) {
        AVLNode x = y.left;
        y.left = x.right;
        x.right = y;
        update(y);
        update(x);
        return x;
    }

    AVLNode rotateLeft(AVLNode x) {
        AVLNode y = x.right;
        x.right = y.left;
        y.left = x;
        update(x);
        update(y);
        return y;
    }

    AVLNode insert(AVLNode node, int key) {
        if (node == null) return new AVLNode(key);
        if (key < node.key) node.left = insert(node.left, key);
        else if (key > node.key) node.right = insert(node.right, key);
        else return node; // no duplicates
        update(node);
        int b = balance(node);
        if (b > 1) {
            if (key > node.left.key) node.left = rotateLeft(node.left);
            return rotateRight(node);
        }
        if (b < -1) {
            if (key < node.right.key) node.right = rotateRight(node.right);
            return rotateLeft(node);
        }
        return node;
    }

    void printSideways(AVLNode n, int depth) {
        if (n != null) {
            printSideways(n.right, depth + 1);
            System.out.println("    ".repeat(depth) + n.key);
            printSideways(n.left, depth + 1);
        }
    }

    public static void main(String[] args) {
        AVLTree tree = new AVLTree();
        int[] keys = {10, 20, 30, 40, 50, 25, 5, 7};
        for (int k : keys) tree.root = tree.insert(tree.root, k);
        tree.printSideways(tree.root, 0);
    }
}
