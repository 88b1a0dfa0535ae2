import java.util.Scanner;

public class Main {
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    // North, east, south, west.
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        int row = in.nextInt(), column = in.nextInt(), heading = in.nextInt();
        int[][] room = new int[height][width];
        for (int[] line : room) {
            for (int c = 0; c < width; c++) line[c] = in.nextInt();
        }

        int cleaned = 0;
        while (true) {
            if (room[row][column] == DIRTY) {
                room[row][column] = CLEAN;
                cleaned++;
            }
            boolean found = false;
            for (int turn = 0; turn < 4 && !found; turn++) {
                heading = (heading + 3) % 4; // Turn left.
                found = room[row + DOWN[heading]][column + RIGHT[heading]] == DIRTY;
            }
            // With nothing dirty, four turns have brought the heading back, and it reverses.
            int way = found ? 1 : -1;
            row += way * DOWN[heading];
            column += way * RIGHT[heading];
            if (room[row][column] == WALL) break;
        }
        System.out.println(cleaned);
    }
}
