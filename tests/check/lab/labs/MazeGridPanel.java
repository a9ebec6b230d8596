import java.awt.Color;
import java.util.*;
import javax.swing.JPanel;

// A right Swing lab. The tests derive the others from it.
public class MazeGridPanel extends JPanel {
    private int rows;
    private int cols;
    private Cell[][] maze;
    private Cell start;
    private Cell finish;

    public void genDFSMaze() {
        //<carve
        boolean[][] carved = new boolean[rows][cols];
        Stack<Cell> trail = new Stack<>();
        trail.push(start);
        carved[0][0] = true;
        while (!trail.isEmpty()) {
            Cell top = trail.peek();
            List<Cell> free = new ArrayList<>();
            if (top.row > 0) free.add(maze[top.row - 1][top.col]);
            if (top.row < rows - 1) free.add(maze[top.row + 1][top.col]);
            if (top.col > 0) free.add(maze[top.row][top.col - 1]);
            if (top.col < cols - 1) free.add(maze[top.row][top.col + 1]);
            free.removeIf(cell -> carved[cell.row][cell.col]);
            if (free.isEmpty()) {
                trail.pop();
                continue;
            }
            Collections.shuffle(free);
            Cell chosen = free.get(0);
            join(top, chosen);
            carved[chosen.row][chosen.col] = true;
            trail.push(chosen);
        }
        //>
    }

    private void join(Cell from, Cell to) {
        if (from.row > to.row || from.col > to.col) {
            Cell first = to;
            to = from;
            from = first;
        }
        if (from.row == to.row) {
            from.eastWall = false;
            to.westWall = false;
        } else {
            from.southWall = to.northWall = false;
        }
    }

    public void solveMaze() {
        start.setBackground(Color.GREEN);
        finish.setBackground(Color.RED);
        //<solve
        Stack<Cell> stack = new Stack<>();
        stack.push(start);
        while (!stack.isEmpty() && stack.peek() != finish) {
            Cell here = stack.peek();
            here.setBackground(Color.GREEN);
            if (!here.northWall && !visited(here.row - 1, here.col)) {
                stack.push(maze[here.row - 1][here.col]);
            } else if (!here.southWall && !visited(here.row + 1, here.col)) {
                stack.push(maze[here.row + 1][here.col]);
            } else if (!here.eastWall && !visited(here.row, here.col + 1)) {
                stack.push(maze[here.row][here.col + 1]);
            } else if (!here.westWall && !visited(here.row, here.col - 1)) {
                stack.push(maze[here.row][here.col - 1]);
            } else {
                here.setBackground(Color.GRAY);
                stack.pop();
            }
        }
        //>
    }

    //<members
    //>

    private List<Cell> open(Cell cell) {
        List<Cell> cells = new ArrayList<>();
        if (!cell.westWall) cells.add(maze[cell.row][cell.col - 1]);
        if (!cell.southWall) cells.add(maze[cell.row + 1][cell.col]);
        if (!cell.northWall) cells.add(maze[cell.row - 1][cell.col]);
        if (!cell.eastWall) cells.add(maze[cell.row][cell.col + 1]);
        return cells;
    }

    private Cell wayOn(Cell cell) {
        return open(cell).stream().filter(next -> !visited(next.row, next.col)).findFirst().orElse(null);
    }

    public boolean visited(int row, int col) {
        Color colour = maze[row][col].getBackground();
        return !colour.equals(Color.WHITE) && !colour.equals(Color.RED);
    }

    public MazeGridPanel(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        maze = new Cell[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                maze[row][col] = new Cell(row, col);
                add(maze[row][col]);
            }
        }
        start = maze[0][0];
        finish = maze[rows - 1][cols - 1];
        genDFSMaze();
        solveMaze();
    }

    public static void main(String[] args) {
        new MazeGridPanel(10, 10);
    }
}
