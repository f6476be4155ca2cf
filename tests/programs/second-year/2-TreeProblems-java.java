public class TreeProblems {
    public static class TreeNode {
        int val;
        TreeNode left;
        TreeNode right;
        TreeNode(int x) { val = x; }
    }

    int diameter = 0;

    TreeNode fromArray(Integer[] a, int i) {
        if (i >= a.length || a[i] == null) return null;
        TreeNode n = new TreeNode(a[i]);
        n.left = fromArray(a, 2 * i + 1);
        n.right = fromArray(a, 2 * i + 2);
        return n;
    }

    boolean isBST(TreeNode n, long lo, long hi) {
        if (n == null) return true;
        return lo < n.val && n.val < hi && isBST(n.left, lo, n.val) && isBST(n.right, n.val, hi);
    }

    int depth(TreeNode n) {
        if (n == null) return 0;
        int l = depth(n.left), r = depth(n.right);
        diameter = Math.max(diameter, l + r);
        return Math.max(l, r) + 1;
    }

    TreeNode lca(TreeNode n, int p, int q) {
        if (n == null || n.val == p || n.val == q) return n;
        TreeNode l = lca(n.left, p, q);
        TreeNode r = lca(n.right, p, q);
        return l == null ? r : r == null ? l : n;
    }

    void mirror(TreeNode n) {
        if (n == null) return;
        TreeNode t = n.left; n.left = n.right; n.right = t;
        mirror(n.left); mirror(n.right);
    }

    public static void main(String[] args) {
        TreeProblems tp = new TreeProblems();
        TreeNode root = tp.fromArray(new Integer[]{8, 3, 10, 1, 6, null, 14, null, null, 4, 7}, 0);
        System.out.println("BST? " + tp.isBST(root, Long.MIN_VALUE, Long.MAX_VALUE));
        System.out.println("depth " + tp.depth(root) + ", diameter " + tp.diameter);
        System.out.println("LCA(1,7) = " + tp.lca(root, 1, 7).val);
        tp.mirror(root);
        System.out.println("mirrored BST? " + tp.isBST(root, Long.MIN_VALUE, Long.MAX_VALUE));
    }
}
