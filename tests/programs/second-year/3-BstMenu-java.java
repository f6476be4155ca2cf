import java.util.Scanner;

public class BstMenu {
    static class Node {
        int info;
        Node lchild, rchild;
        Node(int i) { info = i; }
    }

    static Node insert(Node p, int x) {
        if (p == null) p = new Node(x);
        else if (x < p.info) p.lchild = insert(p.lchild, x);
        else if (x > p.info) p.rchild = insert(p.rchild, x);
        return p;
    }

    static Node delete(Node p, int x) {
        if (p == null) return null;
        if (x < p.info) p.lchild = delete(p.lchild, x);
        else if (x > p.info) p.rchild = delete(p.rchild, x);
        else if (p.lchild == null) return p.rchild;
        else if (p.rchild == null) return p.lchild;
        else {
            Node s = p.rchild;
            while (s.lchild != null) s = s.lchild;
            p.info = s.info;
            p.rchild = delete(p.rchild, s.info);
        }
        return p;
    }

    static String inorder(Node p) {
        return p == null ? "" : inorder(p.lchild) + p.info + " " + inorder(p.rchild);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Node root = null;
        String cmd;
        do {
            cmd = in.next();
            switch (cmd) {
                case "add": root = insert(root, in.nextInt()); break;
                case "del": root = delete(root, in.nextInt()); break;
                case "print": System.out.println(inorder(root)); break;
            }
        } while (!cmd.equals("quit"));
    }
}
