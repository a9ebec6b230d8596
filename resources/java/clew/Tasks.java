package clew;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Threads and timers, with which a lab animates its search. They run in turn, without waiting. */
final class Tasks {
    /**
     * A timer that fires, or a thread that sleeps, this often with no new event is only waiting.
     */
    private static final int MOST_IDLE_FIRINGS = 100;

    private final Recorder recorder;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Set<Object> running = new HashSet<>();
    private final Set<Runnable> postponed = new HashSet<>();
    private final int mostIdleSleeps;
    private int depth;
    private int idleSleeps;
    private int newEventsAtSleep;

    /** An Error, so that the lab's "catch (Exception e)" does not catch it. */
    private static final class Asleep extends Error {
        private static final long serialVersionUID = 1;

        Asleep() {
            super(null, null, false, false);
        }
    }

    Tasks(Recorder recorder, int cells) {
        // A search may sleep once for each cell as it backs up or redraws.
        mostIdleSleeps = MOST_IDLE_FIRINGS + 4 * cells;
        this.recorder = recorder;
    }

    void add(Runnable task) {
        waiting.add(task);
    }

    void runAll() {
        while (!waiting.isEmpty()) {
            Probe.turn(0, 0);
            Runnable task = waiting.remove();
            int before = recorder.newEvents;
            idleSleeps = 0;
            depth++;
            try {
                task.run();
            } catch (Asleep idle) {
                // It may be waiting for a thread that has not had its turn yet.
                if (recorder.newEvents == before && !waiting.isEmpty() && postponed.add(task)) {
                    add(task);
                }
            } finally {
                depth--;
            }
        }
    }

    /** A thread that only sleeps is ended. If it is the main one, the others run meanwhile. */
    void sleep() {
        idleSleeps = recorder.newEvents == newEventsAtSleep ? idleSleeps + 1 : 0;
        newEventsAtSleep = recorder.newEvents;
        if (idleSleeps > mostIdleSleeps && depth > 0) {
            throw new Asleep();
        }
        if (idleSleeps > MOST_IDLE_FIRINGS && depth == 0) {
            runAll();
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
        int before = recorder.newEvents;
        action.run();
        int idle = recorder.newEvents == before ? idleBefore + 1 : 0;
        if (repeats && idle < MOST_IDLE_FIRINGS) {
            add(() -> fire(timer, true, action, idle));
        }
    }
}
