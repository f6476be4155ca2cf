import java.util.LinkedList;
import java.util.Queue;

public class RebuildTree {
    static class TreeNode {
        char label;
        TreeNode left, right;
    }

    static TreeNode build(String pre, String in) {
        if (pre.equals("")) return null;
        TreeNode t = new TreeNode();
        t.label = pre.charAt(0);
        int k = in.indexOf(t.label);
        t.left = build(pre.substring(1, k + 1), in.substring(0, k));
        t.right = build(pre.substring(k + 1), in.substring(k + 1));
        return t;
    }

    public static void main(String[] args) {
        Queue<TreeNode> q = new LinkedList<>();
        q.offer(build("ABDECF", "DBEAFC"));
        System.out.print("Level order:");
        while (!q.isEmpty()) {
            TreeNode t = q.remove();
            System.out.print(" " + t.label);
            if (t.left != null) q.offer(t.left);
            if (t.right != null) q.offer(t.right);
        }
        System.out.println();
    }
}
