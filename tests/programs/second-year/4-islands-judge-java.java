import java.io.*;
import java.util.*;

public class Main {
	static int n, m;
	static char[][] map;
	static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

	static int dfs(int x, int y) {
		map[x][y] = '.';
		int cnt = 1;
		for (int d = 0; d < 4; d++) {
			int nx = x + dx[d], ny = y + dy[d];
			if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
			if (map[nx][ny] == '#') cnt += dfs(nx, ny);
		}
		return cnt;
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
		String line;
		int tc = 0;
		while ((line = br.readLine()) != null) {
			StringTokenizer st = new StringTokenizer(line);
			n = Integer.parseInt(st.nextToken());
			m = Integer.parseInt(st.nextToken());
			if ((n | m) == 0) break;
			map = new char[n][];
			for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
			ArrayList<Integer> ans = new ArrayList<>();
			for (int i = 0; i < n; i++)
				for (int j = 0; j < m; j++)
					if (map[i][j] == '#') ans.add(dfs(i, j));
			Collections.sort(ans, Collections.reverseOrder());
			out.printf("Case #%d: %d %s\n", ++tc, ans.size(), ans);
		}
		out.close();
	}
}
