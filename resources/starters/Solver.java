// A maze solver for Clew. Write your search in solve(), and then check it:
//
//     clew check dfs -- java Solver.java      (or bfs, if your search uses a queue)

import java.util.*;

public class Solver {
    /**
     * Searches from maze.start until it finds maze.goal or runs out of cells.
     *
     * Call report("push", cell) for every cell that you put in your stack or queue, the start
     * too, and report("pop", cell) for every cell that you take out. Whatever else you print
     * is shown beside that step in Clew's window.
     */
    static void solve(Maze maze) {
        // Your search goes here.
    }

    /** Tells Clew that you have changed your stack or queue, and at which line. */
    static void report(String action, Cell cell) {
        StackTraceElement caller = new Throwable().getStackTrace()[1];
        System.out.println("at " + caller.getFileName() + ":" + caller.getLineNumber());
        System.out.println(action + " " + cell.row + " " + cell.col);
    }

    public static void main(String[] args) {
        solve(new Maze(new Scanner(System.in)));
    }

    /** Rows and columns count from 0 at the top left. Compare cells with equals(), not ==. */
    static final class Cell {
        final int row;
        final int col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell && row == ((Cell) other).row && col == ((Cell) other).col;
        }

        @Override
        public int hashCode() {
            return row * 65599 + col;
        }

        @Override
        public String toString() {
            return "(" + row + ", " + col + ")";
        }
    }

    /** The maze that Clew sends on standard input. */
    static final class Maze {
        final int rows;
        final int cols;
        final Cell start;
        final Cell goal;
        private final String[][] openSides;

        Maze(Scanner in) {
            rows = in.nextInt();
            cols = in.nextInt();
            start = new Cell(in.nextInt(), in.nextInt());
            goal = new Cell(in.nextInt(), in.nextInt());
            openSides = new String[rows][cols];
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    openSides[row][col] = in.next();
                }
            }
        }

        /** The neighbours with no wall between them and this cell: north, south, east, west. */
        List<Cell> neighbours(Cell cell) {
            String sides = openSides[cell.row][cell.col];
            List<Cell> cells = new ArrayList<>();
            if (sides.contains("N")) cells.add(new Cell(cell.row - 1, cell.col));
            if (sides.contains("S")) cells.add(new Cell(cell.row + 1, cell.col));
            if (sides.contains("E")) cells.add(new Cell(cell.row, cell.col + 1));
            if (sides.contains("W")) cells.add(new Cell(cell.row, cell.col - 1));
            return cells;
        }
    }
}
