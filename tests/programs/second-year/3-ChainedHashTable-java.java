public class ChainedHashTable<K, V> {
    private static class Entry<K, V> {
        final K key;
        V value;
        Entry<K, V> next;
        Entry(K k, V v) { key = k; value = v; }
        public String toString() { return key + "=" + value + (next == null ? "" : ", " + next.toString()); }
    }

    @SuppressWarnings("unchecked")
    private Entry<K, V>[] table = (Entry<K, V>[]) new Entry[4];

    public void put(K key, V value) {
        int i = (key.hashCode() & 0x7fffffff) % table.length;
        table[i] = put(table[i], key, value);
    }

    private Entry<K, V> put(Entry<K, V> e, K key, V value) {
        if (e == null) return new Entry<>(key, value);
        if (e.key.equals(key)) e.value = value;
        else e.next = put(e.next, key, value);
        return e;
    }

    public static void main(String[] args) {
        ChainedHashTable<String, Integer> t = new ChainedHashTable<>();
        for (String w : "red green blue cyan pink red gold".split(" ")) t.put(w, w.length());
        for (int i = 0; i < t.table.length; i++) System.out.println(i + ": " + t.table[i]);
    }
}
