package clew;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.HeadlessException;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.image.BufferedImage;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import javax.swing.JPanel;
import javax.swing.Timer;

/**
 * Replacements for calls that would wait, end the JVM, need a screen, or differ between runs. Each
 * declares the same exceptions as the original, since the lab may catch them.
 */
public class StandIns {
    static Run run;
    private static final Random RANDOM = new Random();
    private static final Random HASHES = new Random();
    private static long clock;

    protected StandIns() {}

    static void reseed(long seed) {
        RANDOM.setSeed(seed * 0x9E3779B97F4A7C15L);
        clock = 1_000_000_000_000L + RANDOM.nextInt();
        HASHES.setSeed(clock);
    }

    public static void sleep(Object... length) throws InterruptedException {
        run.tasks.sleep();
    }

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
        Collections.shuffle(list, RANDOM);
    }

    public static Dice dice(Object... kind) {
        return new Dice();
    }

    /** A repeatable hash code, for a lab's object that does not define its own. */
    public static int hash() {
        return HASHES.nextInt() | 1;
    }

    /** Set.of() and Map.of() choose a new order each time that Java starts. */
    public static <T> Set<T> ordered(Set<T> set) {
        List<T> items = new ArrayList<>(set);
        items.sort(Comparator.comparingInt(
            item -> item instanceof Enum<?> ? ((Enum<?>) item).ordinal() : item.hashCode()));
        return Collections.unmodifiableSet(new LinkedHashSet<>(items));
    }

    public static <K, V> Map<K, V> ordered(Map<K, V> map) {
        Map<K, V> copy = new LinkedHashMap<>();
        ordered(map.keySet()).forEach(key -> copy.put(key, map.get(key)));
        return Collections.unmodifiableMap(copy);
    }

    public static void ignore(Object... arguments) {}

    public static boolean never() {
        return false;
    }

    public static Console console() {
        return new Console();
    }

    public static Thread startThread(Runnable task) {
        later(task);
        return new Thread(task);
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

    public static void setUpPanel(JPanel panel) {
        panel.setBackground(new Color(0xEEEEEE));
    }
}
