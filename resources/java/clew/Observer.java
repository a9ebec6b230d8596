package clew;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a student's lab for Clew and tells it what happened. It judges nothing.
 *
 * <p>Requests and replies are lines of fields, separated by tabs. The requests are:
 *
 * <pre>
 * source TEXT                  adds a file; files are numbered from 0
 * compile CLASS                compiles the files added since the last time
 * start SEED SECONDS CELLS INPUT    forgets the last maze
 * construct|call|main METHOD NEVER NOT_OUTSIDE STATE NUMBER...    see Run
 * </pre>
 *
 * The reply to compile and to a run ends with the line "done".
 */
public final class Observer {
    /** Enough for a recursive search of the largest maze that a student would draw. */
    private static final long STACK_BYTES = 96L << 20;

    private final Reply reply = new Reply();
    private final List<String> sources = new ArrayList<>();
    private Build build;
    private Subject subject;
    private double seconds;
    private int cells;

    private Observer() {}

    public static void serve() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(
                new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
        Observer observer = new Observer();
        PrintStream errors = System.err;
        Console.install();
        observer.reply.line("version").add(Runtime.version().feature()).done();
        try {
            for (String line; (line = requests.readLine()) != null;) {
                observer.answer(line.split("\t", -1));
            }
        } catch (Throwable failure) {
            failure.printStackTrace(errors);
        }
        Runtime.getRuntime().halt(0);
    }

    private void answer(String[] request) throws IOException, InterruptedException {
        switch (request[0]) {
            case "source":
                sources.add(Reply.unescaped(request[1]));
                break;
            case "compile":
                build = new Build(sources, request[1], reply);
                sources.clear();
                reply.done();
                break;
            case "start":
                Probe.reseed(Long.parseLong(request[1]));
                seconds = Double.parseDouble(request[2]);
                cells = Integer.parseInt(request[3]);
                Console.type(Reply.unescaped(request[4]));
                subject = new Subject(build.freshMainClass());
                break;
            default:
                watch(new Run(subject, build, cells, request));
        }
    }

    private void watch(Run run) throws IOException, InterruptedException {
        Thread thread = new Thread(null, run, "lab", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        // On a busy computer, time spent waiting for a processor is not the student's.
        long millis = Math.max(1, (long) (seconds * 1000));
        int rounds = 0;
        do {
            thread.join(millis);
        } while (++rounds < 5 && thread.getState() == Thread.State.RUNNABLE
                && used(thread) < millis);
        boolean hung = thread.isAlive();
        if (hung) {
            run.hung(thread.getStackTrace());
        }
        run.report(reply);
        reply.done();
        if (hung) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static long used(Thread thread) {
        @SuppressWarnings("deprecation") // Its successor is not in Java 11.
        long id = thread.getId();
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(id) / 1_000_000;
    }
}
