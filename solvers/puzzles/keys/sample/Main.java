import java.io.*;
import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int countDocuments(char[][] grid, boolean[] hasKey) {
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        List<List<int[]>> parked = new ArrayList<>();
        for (int letter = 0; letter < 26; letter++) parked.add(new ArrayList<>());
        int documents = 0;

        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        seen[0][0] = true;
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0] + step[0], c = here[1] + step[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) continue;
                char tile = grid[r][c];
                if (tile == '*' || seen[r][c]) continue;
                seen[r][c] = true;
                if (Character.isUpperCase(tile) && !hasKey[tile - 'A']) {
                    parked.get(tile - 'A').add(new int[] {r, c});
                    continue;
                }
                queue.add(new int[] {r, c});
                if (tile == '$') documents++;
                if (Character.isLowerCase(tile)) {
                    hasKey[tile - 'a'] = true;
                    queue.addAll(parked.get(tile - 'a'));
                    parked.get(tile - 'a').clear();
                }
            }
        }
        return documents;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int cases = Integer.parseInt(in.readLine().trim()); cases > 0; cases--) {
            StringTokenizer size = new StringTokenizer(in.readLine());
            int height = Integer.parseInt(size.nextToken());
            int width = Integer.parseInt(size.nextToken());
            // A ring of floor makes the outside one more corridor.
            char[][] grid = new char[height + 2][width + 2];
            for (char[] row : grid) Arrays.fill(row, '.');
            for (int r = 1; r <= height; r++) in.readLine().getChars(0, width, grid[r], 1);
            boolean[] hasKey = new boolean[26];
            for (char key : in.readLine().trim().toCharArray()) {
                if (key != '0') hasKey[key - 'a'] = true;
            }
            System.out.println(countDocuments(grid, hasKey));
        }
    }
}
