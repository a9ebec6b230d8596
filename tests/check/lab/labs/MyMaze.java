import java.util.*;

// A right terminal lab. The tests derive the others from it.
public class MyMaze {
    private final int[][] sides = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

    Cell[][] maze;
    int rows;
    int cols;
    int first = 0;
    int last;

    public MyMaze(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        last = rows - 1;
        maze = new Cell[rows][cols];
        for (Cell[] row : maze) {
            Arrays.setAll(row, col -> new Cell());
        }
    }

    Cell at(int row, int col) {
        return maze[row][col];
    }

    boolean isFree(int row, int col) {
        return row >= 0 && col >= 0 && row < rows && col < cols && !at(row, col).getVisited();
    }

    boolean isWall(int[] from, int row, int col) {
        Cell owner = at(Math.min(from[0], row), Math.min(from[1], col));
        return row == from[0] ? owner.getRight() : owner.getBottom();
    }

    public static MyMaze makeMaze(int rows, int cols) {
        //<make
        MyMaze made = new MyMaze(rows, cols);
        Random random = new Random();
        Stack1Gen<int[]> stack = new Stack1Gen<>();
        stack.push(new int[] {made.first, 0});
        made.at(made.first, 0).setVisited(true);
        while (!stack.isEmpty()) {
            int[] top = stack.top();
            List<int[]> free = new ArrayList<>();
            for (int[] side : made.sides) {
                if (made.isFree(top[0] + side[0], top[1] + side[1])) {
                    free.add(new int[] {top[0] + side[0], top[1] + side[1]});
                }
            }
            if (free.isEmpty()) {
                stack.pop();
                continue;
            }
            int[] next = free.get(random.nextInt(free.size()));
            stack.push(next);
            made.at(next[0], next[1]).setVisited(true);
            if (next[0] == top[0]) {
                made.at(top[0], Math.min(top[1], next[1])).setRight(false);
            } else {
                made.at(Math.min(top[0], next[0]), top[1]).setBottom(false);
            }
        }
        for (int cell = 0; cell < rows * cols; cell++) {
            made.at(cell / cols, cell % cols).setVisited(false);
        }
        return made;
        //>
    }

    public void printMaze(boolean path) {
        //<print
        System.out.println("|---".repeat(cols) + "|");
        for (int row = 0; row < rows; row++) {
            System.out.print(row == first ? " " : "|");
            for (int col = 0; col < cols; col++) {
                System.out.print(path && at(row, col).getVisited() ? " * " : "   ");
                boolean isExit = row == last && col == cols - 1;
                System.out.print(at(row, col).getRight() && !isExit ? "|" : " ");
            }
            System.out.print("\n|");
            for (int col = 0; col < cols; col++) {
                System.out.print(at(row, col).getBottom() ? "---|" : "   |");
            }
            System.out.println();
        }
        //>
    }

    public void solveMaze() {
        //<solve
        Q1Gen<int[]> queue = new Q1Gen<>();
        queue.add(new int[] {first, 0});
        while (queue.length() > 0) {
            int[] here = queue.remove();
            at(here[0], here[1]).setVisited(true);
            if (here[0] == last && here[1] == cols - 1) {
                break;
            }
            for (int[] step : sides) {
                int row = here[0] + step[0];
                int col = here[1] + step[1];
                if (isFree(row, col) && !isWall(here, row, col)) {
                    queue.add(new int[] {row, col});
                }
            }
        }
        printMaze(true);
        //>
    }

    //<members
    //>

    public static void main(String[] args) {
        makeMaze(5, 20).solveMaze();
    }
}
