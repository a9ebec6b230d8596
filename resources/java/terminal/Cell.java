/** The terminal lab's cell, for a submission that leaves it out. True is a wall. */
public class Cell {
    public boolean right = true;
    public boolean bottom = true;
    public boolean visited;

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
