package 백준.simulation;

import java.util.Scanner;

// 로봇 청소기: a right solution, with a helper class before the one that has main.
class Robot {
    int row, column, heading;
}

public class Boj14503 {
    static class Unused {}

    static int[] down = {-1, 0, 1, 0}, right = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] room = new int[in.nextInt()][in.nextInt()];
        Robot robot = new Robot();
        robot.row = in.nextInt();
        robot.column = in.nextInt();
        robot.heading = in.nextInt();
        for (int[] row : room) for (int c = 0; c < row.length; c++) row[c] = in.nextInt();
        int cleaned = 0;
        while (room[robot.row][robot.column] != 1) {
            if (room[robot.row][robot.column] == 0) cleaned++;
            room[robot.row][robot.column] = 2; // 청소
            int way = -1;
            for (int turn = 1; turn <= 4 && way < 0; turn++) {
                int d = (robot.heading + 3 * turn) % 4;
                if (room[robot.row + down[d]][robot.column + right[d]] == 0) way = robot.heading = d;
            }
            if (way < 0) way = (robot.heading + 2) % 4;
            robot.row += down[way];
            robot.column += right[way];
        }
        System.out.println(cleaned);
    }
}
