import java.util.*;

public class WordTrie {
    private final Map<Character, WordTrie> children = new TreeMap<>();
    private boolean isWord;

    void add(String s) {
        if (s.isEmpty()) isWord = true;
        else children.computeIfAbsent(s.charAt(0), c -> new WordTrie()).add(s.substring(1));
    }

    void collect(StringBuilder prefix, List<String> out) {
        if (isWord) out.add(prefix.toString());
        for (Map.Entry<Character, WordTrie> e : children.entrySet()) {
            prefix.append(e.getKey());
            e.getValue().collect(prefix, out);
            prefix.deleteCharAt(prefix.length() - 1);
        }
    }

    public static void main(String[] args) {
        WordTrie trie = new WordTrie();
        List.of("car", "cat", "cart", "do", "dog").forEach(trie::add);
        List<String> words = new ArrayList<>();
        trie.collect(new StringBuilder(), words);
        System.out.println(words);
    }
}
