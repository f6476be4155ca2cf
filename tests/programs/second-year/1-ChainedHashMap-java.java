public class ChainedHashMap<K, V> {
    private static class Link<K, V> {
        final K key;
        V value;
        Link<K, V> next;

        Link(K key, V value) {
            this.key = key;
            this.value = value;
        }
    }

    private Link<K, V>[] table = newTable(2);
    private int count;

    @SuppressWarnings("unchecked")
    private static <K, V> Link<K, V>[] newTable(int n) {
        return (Link<K, V>[]) new Link[n];
    }

    private int slot(K key) {
        return (key.hashCode() & 0x7fffffff) % table.length;
    }

    public void put(K key, V value) {
        int i = slot(key);
        table[i] = put(table[i], key, value);
        if (count > 2 * table.length) rehash();
    }

    private Link<K, V> put(Link<K, V> n, K key, V value) {
        if (n == null) {
            count++;
            return new Link<>(key, value);
        }
        if (n.key.equals(key)) n.value = value;
        else n.next = put(n.next, key, value);
        return n;
    }

    private void rehash() {
        Link<K, V>[] old = table;
        table = newTable(old.length * 2 + 1);
        count = 0;
        for (Link<K, V> head : old)
            for (Link<K, V> n = head; n != null; n = n.next) put(n.key, n.value);
    }

    public V get(K key) { return get(table[slot(key)], key); }

    private V get(Link<K, V> n, K key) {
        if (n == null) return null;
        return n.key.equals(key) ? n.value : get(n.next, key);
    }

    public static void main(String[] args) {
        ChainedHashMap<String, Integer> m = new ChainedHashMap<>();
        for (String w : "to be or not to be that is the question".split(" ")) {
            Integer c = m.get(w);
            m.put(w, c == null ? 1 : c + 1);
        }
        System.out.println("to=" + m.get("to") + " is=" + m.get("is") + " why=" + m.get("why"));
        System.out.println(m.count + " keys in " + m.table.length + " buckets");
    }
}
