package clew.lines;

/** For any course's program. It also records what goes in and out of each container. */
public class WatchPass extends LinePass {
    public WatchPass() {
        super(true);
    }
}
