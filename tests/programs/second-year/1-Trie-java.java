public class Trie {
    private static final int ALPHABET = 26;

    private static class TrieNode {
        TrieNode[] children = new TrieNode[ALPHABET];
        boolean endOfWord;
    }

    private final TrieNode root = new TrieNode();

    public void insert(String word) {
        TrieNode cur = root;
        for (char ch : word.toCharArray()) {
            if (cur.children[ch - 'a'] == null) cur.children[ch - 'a'] = new TrieNode();
            cur = cur.children[ch - 'a'];
        }
        cur.endOfWord = true;
    }

    private TrieNode find(TrieNode node, String key, int d) {
        if (node == null || d == key.length()) return node;
        return find(node.children[key.charAt(d) - 'a'], key, d + 1);
    }

    private void collect(TrieNode node, StringBuilder prefix) {
        if (node == null) return;
        if (node.endOfWord) System.out.println("  " + prefix);
        for (char c = 'a'; c <= 'z'; c++) {
            if (node.children[c - 'a'] == null) continue;
            collect(node.children[c - 'a'], prefix.append(c));
            prefix.setLength(prefix.length() - 1);
        }
    }

    public void autocomplete(String prefix) {
        System.out.println("Suggestions for '" + prefix + "':");
        collect(find(root, prefix, 0), new StringBuilder(prefix));
    }

    public static void main(String[] args) {
        Trie t = new Trie();
        for (String w : "car card care cat do dog dot".split(" ")) t.insert(w);
        t.autocomplete("ca");
        t.autocomplete("do");
        t.autocomplete("x");
    }
}
