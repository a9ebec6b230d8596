package clew;

import java.awt.Container;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/** Replaces a JFrame, so that a program's main can run with no screen. */
public class Window extends JPanel implements WindowConstants {
    public static final int MAXIMIZED_BOTH = java.awt.Frame.MAXIMIZED_BOTH;
    private static final long serialVersionUID = 1;

    public Window(Object... title) {}

    public Container getContentPane() {
        return this;
    }

    @Override
    public void updateUI() {}
}
