import java.util.*;

public class Huffman {
    static class Node implements Comparable<Node> {
        char ch;
        int freq;
        Node zero, one;
        Node(char c, int f, Node z, Node o) { ch = c; freq = f; zero = z; one = o; }

        @Override
        public int compareTo(Node other) { return Integer.compare(freq, other.freq); }
    }

    static void printCodes(Node n, String code) {
        if (n.zero == null) {
            System.out.println(n.ch + ": " + code);
        } else {
            printCodes(n.zero, code + '0');
            printCodes(n.one, code + '1');
        }
    }

    public static void main(String[] args) {
        int[] freq = {45, 13, 12, 16, 9, 5};
        PriorityQueue<Node> pq = new PriorityQueue<>();
        for (int i = 0; i < freq.length; i++) pq.add(new Node((char) ('a' + i), freq[i], null, null));
        while (pq.size() > 1) {
            Node x = pq.poll(), y = pq.poll();
            pq.add(new Node('-', x.freq + y.freq, x, y));
        }
        printCodes(pq.peek(), "");
    }
}
