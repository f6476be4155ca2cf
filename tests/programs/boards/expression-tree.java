public class Expression {
    static class Node {
        String token;
        Node left, right;

        Node(String token, Node left, Node right) {
            this.token = token;
            this.left = left;
            this.right = right;
        }
    }

    static Node leaf(String token) {
        return new Node(token, null, null);
    }

    static int evaluate(Node node) {
        if (node.left == null) return Integer.parseInt(node.token);
        int a = evaluate(node.left);
        int b = evaluate(node.right);
        return node.token.equals("+") ? a + b : a * b;
    }

    public static void main(String[] args) {
        Node sum = new Node("+", leaf("2"), leaf("3"));
        System.out.println(evaluate(new Node("*", sum, leaf("4"))));
    }
}
