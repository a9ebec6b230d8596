import java.awt.Color;
import javax.swing.JPanel;

/** The Swing lab's cell, for a submission that leaves it out. True is a wall. */
public class Cell extends JPanel {
    private static final long serialVersionUID = 1;

    public int row;
    public int col;
    public boolean northWall = true;
    public boolean southWall = true;
    public boolean eastWall = true;
    public boolean westWall = true;

    @SuppressWarnings("this-escape")
    public Cell(int row, int col) {
        this.row = row;
        this.col = col;
        setBackground(Color.WHITE);
    }
}
