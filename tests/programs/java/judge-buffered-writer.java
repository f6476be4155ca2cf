import java.io.*;
import java.util.*;

public class Main {
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

    static void move(int n, int from, int to) throws IOException {
        if (n == 0) return;
        move(n - 1, from, 6 - from - to);
        bw.write(from + " " + to);
        bw.newLine();
        move(n - 1, 6 - from - to, to);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int from = Integer.parseInt(st.nextToken());
        int to = Integer.parseInt(st.nextToken());
        bw.write(String.valueOf((1 << n) - 1) + "\n");
        move(n, from, to);
        bw.flush();
        bw.close();
    }
}
