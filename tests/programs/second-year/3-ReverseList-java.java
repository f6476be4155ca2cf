class ListNode {
    int data;
    ListNode next;

    ListNode(int data, ListNode next) {
        this.data = data;
        this.next = next;
    }
}

public class ReverseList {
    static ListNode reverse(ListNode head) {
        if (head == null || head.next == null) return head;
        ListNode rest = reverse(head.next);
        head.next.next = head;
        head.next = null;
        return rest;
    }

    static String show(ListNode n) {
        return n == null ? "null" : n.data + " -> " + show(n.next);
    }

    public static void main(String[] args) {
        ListNode head = null;
        for (int i = 5; i > 0; i--) head = new ListNode(i * 10, head);
        System.out.println(show(head));
        System.out.println(show(reverse(head)));
    }
}
