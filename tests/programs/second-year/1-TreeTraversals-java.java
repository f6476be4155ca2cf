import java.util.ArrayDeque;
import java.util.Deque;

class TreeNode {
    private char label;
    private TreeNode left;
    private TreeNode right;

    public TreeNode(char label) { this.label = label; }
    public char getLabel() { return label; }
    public TreeNode getLeft() { return left; }
    public TreeNode getRight() { return right; }
    public void setLeft(TreeNode n) { left = n; }
    public void setRight(TreeNode n) { right = n; }
}

public class TreeTraversals {
    private static int preIndex = 0;

    // rebuild the tree from its preorder and inorder sequences
    static TreeNode build(String pre, String in, int start, int end) {
        if (start > end) return null;
        TreeNode node = new TreeNode(pre.charAt(preIndex++));
        int split = in.indexOf(node.getLabel());
        node.setLeft(build(pre, in, start, split - 1));
        node.setRight(build(pre, in, split + 1, end));
        return node;
    }

    static void postorder(TreeNode t) {
        if (t == null) return;
        postorder(t.getLeft());
        postorder(t.getRight());
        System.out.print(t.getLabel());
    }

    static int height(TreeNode t) {
        return t == null ? -1 : 1 + Math.max(height(t.getLeft()), height(t.getRight()));
    }

    public static void main(String[] args) {
        TreeNode root = build("FBADCEGIH", "ABCDEFGHI", 0, 8);
        System.out.print("Postorder: ");
        postorder(root);
        System.out.print("\nLevel order: ");
        Deque<TreeNode> q = new ArrayDeque<>();
        q.add(root);
        while (!q.isEmpty()) {
            TreeNode t = q.remove();
            System.out.print(t.getLabel());
            if (t.getLeft() != null) q.add(t.getLeft());
            if (t.getRight() != null) q.add(t.getRight());
        }
        System.out.println("\nHeight: " + height(root));
    }
}
