import java.util.ArrayList;
import java.util.Collections;

public class MinHeap<T extends Comparable<T>> {
    private ArrayList<T> data = new ArrayList<T>();

    public boolean isEmpty() {
        return data.size() == 0;
    }

    public void insert(T x) {
        data.add(x);
        bubbleUp(data.size() - 1);
    }

    public T removeMin() {
        Collections.swap(data, 0, data.size() - 1);
        T min = data.remove(data.size() - 1);
        trickleDown(0);
        return min;
    }

    private void bubbleUp(int i) {
        int p = (i - 1) / 2;
        if (i > 0 && data.get(i).compareTo(data.get(p)) < 0) {
            Collections.swap(data, i, p);
            bubbleUp(p);
        }
    }

    private void trickleDown(int i) {
        int c = 2 * i + 1;
        if (c >= data.size()) return;
        if (c + 1 < data.size() && data.get(c + 1).compareTo(data.get(c)) < 0) c++;
        if (data.get(c).compareTo(data.get(i)) < 0) {
            Collections.swap(data, i, c);
            this.trickleDown(c);
        }
    }

    public static void main(String[] args) {
        MinHeap<Job> h = new MinHeap<Job>();
        String[] names = {"backup", "email", "print", "compile", "index", "sync"};
        for (int i = 0; i < names.length; i++) h.insert(new Job(names[i], (i * 5 + 6) % 7));
        while (!h.isEmpty()) System.out.println(h.removeMin());
    }
}

class Job implements Comparable<Job> {
    String name;
    int priority;

    Job(String n, int p) { name = n; priority = p; }

    public int compareTo(Job other) { return priority - other.priority; }

    public String toString() { return "[" + priority + "] " + name; }
}
