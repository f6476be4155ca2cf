class Main {
  static class Node {
    int key;
    Node left, right;

    Node(int key, Node left, Node right) {
      this.key = key;
      this.left = left;
      this.right = right;
    }
  }

  // Counts the levels from its node down.
  static int height(Node node) {
    if (node == null) return 0;
    int left = height(node.left);
    int right = height(node.right);
    return 1 + Math.max(left, right);
  }

  public static void main(String[] args) {
    Node one = new Node(1, null, null);
    Node three = new Node(3, null, null);
    Node two = new Node(2, one, three);
    Node five = new Node(5, null, null);
    Node root = new Node(4, two, five);
    System.out.println(height(root));
  }
}
