package clew;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import javax.swing.Timer;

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

    void start(Timer timer) {
        if (running.add(timer)) {
            add(new Firing(timer));
        }
    }

    void stop(Timer timer) {
        running.remove(timer);
    }

    private final class Firing implements Runnable {
        private final Timer timer;
        private int idle;

        Firing(Timer timer) {
            this.timer = timer;
        }

        @Override
        public void run() {
            if (!running.contains(timer)) {
                return;
            }
            int before = journal.news;
            for (ActionListener listener : timer.getActionListeners()) {
                listener.actionPerformed(new ActionEvent(timer, ActionEvent.ACTION_PERFORMED, ""));
            }
            idle = journal.news == before ? idle + 1 : 0;
            if (timer.isRepeats() && idle < MOST_IDLE_FIRINGS) {
                add(this);
            } else {
                stop(timer);
            }
        }
    }
}
