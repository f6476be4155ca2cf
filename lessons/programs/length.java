class Main {
  static class Node {
    int val;
    Node next;

    Node(int val, Node next) {
      this.val = val;
      this.next = next;
    }
  }

  // Counts the nodes from its node on.
  static int length(Node node) {
    if (node == null) return 0;
    return 1 + length(node.next);
  }

  public static void main(String[] args) {
    Node head = new Node(7, new Node(4, new Node(9, null)));
    System.out.println(length(head));
  }
}
