import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** A breadth-first maze lab that prints its route from the goal. The tests plant mistakes. */
public class Lab {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

    static class Square {
        final int row;
        final int col;
        final Square parent;

        Square(int row, int col, Square parent) {
            this.row = row;
            this.col = col;
            this.parent = parent;
        }
    }

    static Square search(List<String> grid, Square start) {
        int rows = grid.size();
        int cols = grid.get(0).length();
        boolean[][] seen = new boolean[rows][cols];
        Queue<Square> queue = new ArrayDeque<>();
        queue.add(start);
        seen[start.row][start.col] = true;
        while (!queue.isEmpty()) {
            Square here = queue.remove();
            if (grid.get(here.row).charAt(here.col) == 'G') {
                return here;
            }
            for (int[] move : MOVES) {
                int row = here.row + move[0];
                int col = here.col + move[1];
                if (row < 0 || col < 0 || row >= rows || col >= cols) {
                    continue;
                }
                if (!seen[row][col] && grid.get(row).charAt(col) != '#') {
                    seen[row][col] = true;
                    queue.add(new Square(row, col, here));
                }
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        List<String> grid = Files.readAllLines(Path.of(args[0]));
        int row = 0;
        while (!grid.get(row).contains("S")) {
            row++;
        }
        Square last = search(grid, new Square(row, grid.get(row).indexOf('S'), null));
        if (last == null) {
            System.out.println("No solution");
            System.exit(0);
        }
        for (; last != null; last = last.parent) {
            System.out.println("(" + last.row + ", " + last.col + ")");
        }
    }
}
