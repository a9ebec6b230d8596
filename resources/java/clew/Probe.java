package clew;

import java.awt.Color;
import java.awt.Component;

/** The methods that the rewritten lab calls. A method that gets a value returns it unchanged. */
public class Probe extends StandIns {
    protected Probe() {}

    // For a Pass.

    public static boolean isRecording() {
        return run.isRecording();
    }

    /** How many events have been recorded. An event's number is the count just before it. */
    public static int eventCount() {
        return run.recorder.count();
    }

    public static boolean isCell(Object item) {
        return run.subject.isCell(item);
    }

    /** Each cell's row and column in the lab's array. Call it once, when the run has ended. */
    public static java.util.Map<Object, int[]> places() {
        return run.subject.places();
    }

    // Where the program is.

    public static void made(Object lab, Object[] arguments) {
        run.made(lab, arguments);
    }

    public static boolean isSurveying() {
        return run.isSurveying();
    }

    public static void passed(Object[] arguments) {
        run.passed(arguments);
    }

    public static boolean skips(String method) {
        return method != null && run.skips(method);
    }

    public static void enter(String method, int site) {
        run.enter(method, site);
    }

    public static void recurse(Object[] arguments) {
        run.recurse(arguments);
    }

    public static void leave() {
        run.leave();
    }

    public static void turn(int site, int nesting) {
        run.turn(site, nesting);
    }

    public static void jump(int site, int loop) {
        run.jump(site, loop);
    }

    public static <T> T at(int site, T value) {
        run.reach(site);
        return value;
    }

    public static int atInt(int site, int value) {
        return at(site, value);
    }

    // What the program does. hold() keeps a call's receiver while its arguments are evaluated.

    public static <T> T hold(T receiver) {
        run.receivers.add(receiver);
        return receiver;
    }

    public static Object held() {
        return run.receivers.remove(run.receivers.size() - 1);
    }

    public static <T> T put(int site, T item) {
        run.move(Recorder.PUT, site, held(), item);
        return item;
    }

    public static int putInt(int site, int item) {
        return put(site, item);
    }

    public static <T> T putAll(int site, T items) {
        Object container = held();
        if (items instanceof Iterable<?>) {
            for (Object item : (Iterable<?>) items) {
                run.move(Recorder.PUT_ONE_OF_MANY, site, container, item);
            }
        }
        return items;
    }

    public static <T> T take(int site, T item) {
        run.move(Recorder.TAKE, site, held(), item);
        return item;
    }

    public static int takeInt(int site, int item) {
        return take(site, item);
    }

    public static <T> T look(T container) {
        run.look(container);
        return container;
    }

    public static <T> T clear(T container) {
        run.recorder.cleared(container);
        return container;
    }

    public static <T> T drop(int site, T container) {
        run.move(Recorder.TAKE, site, container, null);
        return container;
    }

    public static Color paint(int site, Object cell, Color colour) {
        if (cell instanceof Component && colour != null) {
            Color old = ((Component) cell).getBackground();
            int occasion = Color.WHITE.equals(old) ? 0 : colour.equals(old) ? 1 : 2;
            run.change(Recorder.PAINT, site, cell, occasion, colour.getRGB() & 0xFFFFFF);
        }
        return colour;
    }

    public static boolean set(int site, int flag, Object cell, boolean value) {
        int bit = run.subject.bitOf(flag);
        if (bit != 0) {
            run.change(Recorder.SET, site, cell, bit, value ? 1 : 0);
        }
        return value;
    }
}
