package clew;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.HeadlessException;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.image.BufferedImage;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import javax.swing.JPanel;
import javax.swing.Timer;

/** What the rewritten lab calls. Each method that is given a value hands it back unchanged. */
public final class Probe {
    static Run run;
    private static final Random RANDOM = new Random();
    private static long clock;

    private Probe() {}

    static void reseed(long seed) {
        RANDOM.setSeed(seed * 0x9E3779B97F4A7C15L);
        clock = 1_000_000_000_000L + RANDOM.nextInt();
    }

    // Where the program is.

    public static void made(Object lab, int[] arguments) {
        run.subject.object = lab;
        if (arguments.length == 4) {
            run.subject.sizeAndEnds = arguments;
        }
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

    // What it does. A receiver is held while the arguments of its call are worked out.

    public static <T> T hold(T receiver) {
        run.receivers.add(receiver);
        return receiver;
    }

    public static Object held() {
        return run.receivers.remove(run.receivers.size() - 1);
    }

    public static <T> T put(int site, T item) {
        run.move(Journal.PUT, site, held(), item);
        return item;
    }

    public static int putInt(int site, int item) {
        return put(site, item);
    }

    public static <T> T putAll(int site, T items) {
        Object container = held();
        if (items instanceof Iterable<?>) {
            for (Object item : (Iterable<?>) items) {
                run.move(Journal.PUT, site, container, item);
            }
        }
        return items;
    }

    public static <T> T take(int site, T item) {
        run.move(Journal.TAKE, site, held(), item);
        return item;
    }

    public static int takeInt(int site, int item) {
        return take(site, item);
    }

    public static <T> T drop(int site, T container) {
        run.move(Journal.TAKE, site, container, null);
        return container;
    }

    public static Color paint(int site, Object cell, Color colour) {
        if (cell instanceof Component && colour != null) {
            Color old = ((Component) cell).getBackground();
            int occasion = Color.WHITE.equals(old) ? 0 : colour.equals(old) ? 1 : 2;
            run.change(Journal.PAINT, site, cell, occasion, colour.getRGB() & 0xFFFFFF);
        }
        return colour;
    }

    public static boolean set(int site, int flag, Object cell, boolean value) {
        run.change(Journal.SET, site, cell, flag, value ? 1 : 0);
        return value;
    }

    // Stand-ins. Each declares the exceptions of what it stands for, since the lab catches them.

    public static void sleep(Object... length) throws InterruptedException {}

    public static void join(Object... length) throws InterruptedException {
        run.tasks.runAll();
    }

    public static void exit(int status) {
        throw run.stop("returned", new Throwable().getStackTrace());
    }

    public static long millis() {
        return clock += 10;
    }

    public static long nanos() {
        return millis() * 1_000_000;
    }

    public static long seed() {
        return RANDOM.nextLong();
    }

    public static double random() {
        return RANDOM.nextDouble();
    }

    public static void shuffle(List<?> list) {
        shuffle(list, RANDOM);
    }

    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random);
    }

    public static void later(Runnable task) {
        run.tasks.add(task);
    }

    public static void now(Runnable task) throws InterruptedException, InvocationTargetException {
        task.run();
    }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor... executor) {
        task.run();
        return CompletableFuture.completedFuture(null);
    }

    public static ScheduledExecutorService pool() {
        return new Pool(() -> run.tasks);
    }

    public static ScheduledExecutorService pool(ThreadFactory threads) {
        return pool();
    }

    public static ScheduledExecutorService pool(int size, ThreadFactory... threads) {
        return pool();
    }

    public static void startTimer(Timer timer) {
        run.tasks.start(timer, timer.isRepeats(), () -> {
            for (ActionListener listener : timer.getActionListeners()) {
                listener.actionPerformed(new ActionEvent(timer, ActionEvent.ACTION_PERFORMED, ""));
            }
        });
    }

    public static void stopTimer(Timer timer) {
        run.tasks.stop(timer);
    }

    public static void schedule(Runnable task, Object... delayAndPeriod) {
        run.tasks.start(task, delayAndPeriod.length > 1, task);
    }

    public static boolean cancel() {
        run.tasks.stopAll();
        return true;
    }

    public static void dialog(Object parent, Object message, Object... style) {
        System.out.println(message);
    }

    public static String input(Object first, Object... rest) {
        return Console.nextLine().orElseThrow(HeadlessException::new);
    }

    /** A choice from a list, which cannot be typed. */
    public static Object input(Object parent, Object message, String title, int style, Object icon,
            Object[] choices, Object chosen) {
        throw new HeadlessException();
    }

    public static Graphics graphics() {
        return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).getGraphics();
    }

    public static void dress(JPanel panel) {
        panel.setBackground(new Color(0xEEEEEE));
    }
}
