class ListNode {
    int data;
    ListNode next;

    ListNode(int data) {
        this(data, null);
    }

    ListNode(int data, ListNode next) {
        this.data = data;
        this.next = next;
    }
}

public class LinkedListLab {
    static ListNode append(ListNode head, int x) {
        if (head == null) return new ListNode(x);
        head.next = append(head.next, x);
        return head;
    }

    static ListNode reverse(ListNode head) {
        if (head == null || head.next == null) return head;
        ListNode rest = reverse(head.next);
        head.next.next = head;
        head.next = null;
        return rest;
    }

    static ListNode removeAll(ListNode head, int x) {
        if (head == null) return null;
        head.next = removeAll(head.next, x);
        return head.data == x ? head.next : head;
    }

    static void print(ListNode p) {
        if (p == null) {
            System.out.println("null");
            return;
        }
        System.out.print(p.data + " -> ");
        print(p.next);
    }

    public static void main(String[] args) {
        ListNode head = null;
        for (int x : new int[]{4, 8, 15, 8, 23, 42}) head = append(head, x);
        print(head);
        head = reverse(head);
        print(head);
        print(removeAll(head, 8));
    }
}
