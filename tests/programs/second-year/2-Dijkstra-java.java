import java.util.*;

public class Dijkstra {
    static class Vertex {
        String name;
        Map<Vertex, Integer> edges = new LinkedHashMap<>();
        int dist = Integer.MAX_VALUE;
        Vertex previous;

        Vertex(String name) { this.name = name; }

        void printPath() {
            if (previous != null) {
                previous.printPath();
                System.out.print(" to ");
            }
            System.out.print(name);
        }
    }

    public static void main(String[] args) {
        Map<String, Vertex> graph = new TreeMap<>();
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            Vertex a = graph.computeIfAbsent(sc.next(), Vertex::new);
            Vertex b = graph.computeIfAbsent(sc.next(), Vertex::new);
            a.edges.put(b, sc.nextInt());
        }
        PriorityQueue<Vertex> pq = new PriorityQueue<>((p, q) -> Integer.compare(p.dist, q.dist));
        graph.get("A").dist = 0;
        pq.add(graph.get("A"));
        while (!pq.isEmpty()) {
            Vertex u = pq.poll();
            for (var e : u.edges.entrySet()) {
                Vertex v = e.getKey();
                if (u.dist + e.getValue() < v.dist) {
                    pq.remove(v);
                    v.dist = u.dist + e.getValue();
                    v.previous = u;
                    pq.add(v);
                }
            }
        }
        for (Vertex v : graph.values()) {
            v.printPath();
            System.out.println("  cost " + v.dist);
        }
    }
}
