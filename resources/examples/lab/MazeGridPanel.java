// An example of the Swing lab, with one bug in solveMaze().
// Step back from the wrong step to see how it got there.
// Then click Edit, fix the line and save. Clew checks it again.

import java.awt.Color;
import java.awt.GridLayout;
import java.util.Stack;
import javax.swing.JPanel;

public class MazeGridPanel extends JPanel {
    private static final long serialVersionUID = 1;

    private int rows;
    private int cols;
    private Cell[][] maze;

    public void solveMaze() {
        Stack<Cell> stack = new Stack<>();
        Cell finish = maze[rows - 1][cols - 1];
        finish.setBackground(Color.RED);
        stack.push(maze[0][0]);
        while (!stack.isEmpty() && stack.peek() != finish) {
            Cell here = stack.peek();
            int row = here.row;
            int col = here.col;
            here.setBackground(Color.GREEN);
            if (!here.northWall && !visited(row - 1, col)) {
                stack.push(maze[row - 1][col]);
            } else if (!here.southWall && !visited(row + 1, col)) {
                stack.push(maze[row + 1][col]);
            } else if (!here.eastWall && !visited(row, col + 1)) {
                stack.push(maze[row][col + 1]);
            } else if (!here.westWall && !visited(row, col - 1)) {
                stack.push(maze[row][col + 1]);
            } else {
                stack.pop().setBackground(Color.GRAY);
                System.out.println("dead end");
            }
        }
    }

    public boolean visited(int row, int col) {
        Color colour = maze[row][col].getBackground();
        return !colour.equals(Color.WHITE) && !colour.equals(Color.RED);
    }

    /** Extra credit: carve the maze with a depth-first search. */
    public void genDFSMaze() {
    }

    /** Opens the north or the west wall of each cell. */
    public void genNWMaze() {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (row > 0 && (col == 0 || Math.random() < 0.5)) {
                    maze[row][col].northWall = false;
                    maze[row - 1][col].southWall = false;
                } else if (col > 0) {
                    maze[row][col].westWall = false;
                    maze[row][col - 1].eastWall = false;
                }
            }
        }
    }

    public MazeGridPanel(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        setLayout(new GridLayout(rows, cols));
        maze = new Cell[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                maze[row][col] = new Cell(row, col);
                add(maze[row][col]);
            }
        }
        genNWMaze();
        solveMaze();
    }
}
