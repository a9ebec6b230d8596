package clew;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Threads and timers, with which a lab animates its search. They run in turn, without waiting. */
final class Tasks {
    /** A timer that has fired this often to no effect is only redrawing. */
    private static final int MOST_IDLE_FIRINGS = 100;

    private final Journal journal;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Set<Object> running = new HashSet<>();

    Tasks(Journal journal) {
        this.journal = journal;
    }

    void add(Runnable task) {
        waiting.add(task);
    }

    void runAll() {
        while (!waiting.isEmpty()) {
            Probe.turn(0, 0);
            waiting.remove().run();
        }
    }

    void start(Object timer, boolean repeats, Runnable action) {
        if (running.add(timer)) {
            add(() -> fire(timer, repeats, action, 0));
        }
    }

    void stop(Object timer) {
        running.remove(timer);
    }

    void stopAll() {
        running.clear();
    }

    private void fire(Object timer, boolean repeats, Runnable action, int idleBefore) {
        if (!running.contains(timer)) {
            return;
        }
        if (!repeats) {
            stop(timer); // Its action may start it again.
        }
        int before = journal.news;
        action.run();
        int idle = journal.news == before ? idleBefore + 1 : 0;
        if (repeats && idle < MOST_IDLE_FIRINGS) {
            add(() -> fire(timer, true, action, idle));
        }
    }
}
