import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** A recursive maze lab for the tests. It reads maze.txt, which begins with its size. */
public class Solver {
    static int[][] maze;

    static boolean walk(int row, int col) {
        if (row < 0 || col < 0 || row >= maze.length || col >= maze[0].length
                || maze[row][col] != 0) {
            return false;
        }
        maze[row][col] = 2;
        boolean found = row == maze.length - 1 && col == maze[0].length - 1
                || walk(row + 1, col) || walk(row, col + 1)
                || walk(row - 1, col) || walk(row, col - 1);
        if (found) {
            System.out.println("x = " + col + ", y = " + row);
        }
        return found;
    }

    public static void main(String[] args) throws FileNotFoundException {
        try (Scanner file = new Scanner(new File("maze.txt"))) {
            maze = new int[file.nextInt()][file.nextInt()];
            for (int[] row : maze) {
                for (int col = 0; col < row.length; col++) {
                    row[col] = file.nextInt();
                }
            }
        }
        if (!walk(0, 0)) {
            System.out.println("There is no way out.");
        }
    }
}
