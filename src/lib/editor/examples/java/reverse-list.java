class Main {
  static class Node {
    int key;
    Node next;

    Node(int key, Node next) {
      this.key = key;
      this.next = next;
    }
  }

  // Reverses the list from head on.
  static Node reverse(Node head) {
    if (head == null || head.next == null) {
      return head;
    }
    Node rest = reverse(head.next);
    head.next.next = head;
    head.next = null;
    return rest;
  }

  public static void main(String[] args) {
    Node list = null;
    for (int key = 5; key > 0; key--) {
      list = new Node(key, list);
    }
    list = reverse(list);
    for (Node p = list; p != null; p = p.next) {
      System.out.println(p.key);
    }
  }
}
