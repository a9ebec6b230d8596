/** The terminal lab's cell, for a submission that leaves it out. True is a wall. */
public class Cell {
    private boolean right = true;
    private boolean bottom = true;
    private boolean visited;

    public boolean getRight() {
        return right;
    }

    public boolean getBottom() {
        return bottom;
    }

    public boolean getVisited() {
        return visited;
    }

    public void setRight(boolean isWall) {
        right = isWall;
    }

    public void setBottom(boolean isWall) {
        bottom = isWall;
    }

    public void setVisited(boolean isMarked) {
        visited = isMarked;
    }
}
