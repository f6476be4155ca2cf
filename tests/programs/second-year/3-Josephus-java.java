public class Josephus {
    static class Person {
        int id;
        Person next = this;
        Person(int id) { this.id = id; }
    }

    static int play(Person before, int k) {
        if (before.next == before) return before.id;
        for (int i = 1; i < k; i++) before = before.next;
        System.out.println("Out: " + before.next.id);
        before.next = before.next.next;
        return play(before, k);
    }

    public static void main(String[] args) {
        Person last = new Person(1);
        for (int i = 2; i <= 7; i++) {
            Person p = new Person(i);
            p.next = last.next;
            last.next = p;
            last = p;
        }
        System.out.println("Winner: " + play(last, 3));
    }
}
