import java.util.*;

public class Huffman {
    static class Node implements Comparable<Node> {
        char ch;
        int freq;
        Node left, right;

        Node(char ch, int freq, Node left, Node right) {
            this.ch = ch;
            this.freq = freq;
            this.left = left;
            this.right = right;
        }

        boolean isLeaf() { return left == null && right == null; }

        public int compareTo(Node that) {
            return freq != that.freq ? freq - that.freq : ch - that.ch;
        }
    }

    static void buildCode(Node x, String s, Map<Character, String> table) {
        if (x.isLeaf()) {
            table.put(x.ch, s);
        } else {
            buildCode(x.left, s + '0', table);
            buildCode(x.right, s + '1', table);
        }
    }

    public static void main(String[] args) {
        String text = "mississippi river";
        Map<Character, Integer> freq = new TreeMap<>();
        for (char c : text.toCharArray()) freq.merge(c, 1, Integer::sum);

        PriorityQueue<Node> pq = new PriorityQueue<>();
        for (Map.Entry<Character, Integer> e : freq.entrySet())
            pq.offer(new Node(e.getKey(), e.getValue(), null, null));
        while (pq.size() > 1) {
            Node a = pq.poll(), b = pq.poll();
            pq.offer(new Node(a.ch, a.freq + b.freq, a, b));
        }

        Map<Character, String> table = new TreeMap<>();
        buildCode(pq.peek(), "", table);
        table.forEach((c, code) -> System.out.println("'" + c + "' " + code));
        System.out.println(text.chars().map(c -> table.get((char) c).length()).sum() + " bits");
    }
}
