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
 * source TEXT               adds a file; files are numbered from 0
 * outline                   describes the files added since the last time; see Outline
 * compile CLASS PASS ...    compiles them instead; see Facts. PASS is a class, or empty
 * flags NUMBER...           the fields of a cell that are the bits of a state; see Subject
 * start SEED SECONDS TURNS CELLS INPUT FOLDER    forgets the last maze; FOLDER may be empty
 * construct|call|main ...   see Run
 * pass ...                  see Pass
 * </pre>
 *
 * All but source, flags and start have a reply, which ends with the line "done".
 */
public final class Server {
    /** Enough for a recursive search of the largest maze that a student would draw. */
    private static final long STACK_BYTES = 96L << 20;

    private final Reply reply = new Reply();
    private final List<String> sources = new ArrayList<>();
    private Build build;
    private Subject subject;
    private double seconds;
    private int patience;
    private int cells;
    private String[] flags = {};

    private Server() {}

    public static void main(String[] unused) throws IOException {
        BufferedReader requests = new BufferedReader(
            new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
        Server server = new Server();
        PrintStream errors = System.err;
        Console.install();
        server.reply.line("version").add(Runtime.version().feature()).done();
        try {
            for (String line; (line = requests.readLine()) != null;) {
                server.answer(line.split("\t", -1));
            }
        } catch (Throwable failure) {
            failure.printStackTrace(errors);
        }
        Runtime.getRuntime().halt(0);
    }

    private void answer(String[] request)
        throws IOException, InterruptedException, ReflectiveOperationException {
        switch (request[0]) {
            case "source":
                sources.add(Reply.unescaped(request[1]));
                break;
            case "outline":
                Build.outline(sources, reply);
                sources.clear();
                reply.done();
                break;
            case "compile":
                build = new Build(
                    request[1], request[2].isEmpty() ? null : Build.passNamed(request[2]));
                build.compile(
                    sources, java.util.Arrays.copyOfRange(request, 3, request.length), reply);
                sources.clear();
                reply.done();
                break;
            case "flags":
                flags = request;
                break;
            case "start":
                StandIns.reseed(Long.parseLong(request[1]));
                seconds = Double.parseDouble(request[2]);
                patience = Integer.parseInt(request[3]);
                cells = Integer.parseInt(request[4]);
                Console.type(Reply.unescaped(request[5]), !request[6].isEmpty());
                Disk.clear();
                if (!request[6].isEmpty()) {
                    Disk.copyFrom(Reply.unescaped(request[6]));
                }
                subject = new Subject(build, flags);
                break;
            case "pass":
                build.pass.answer(request, reply);
                reply.done();
                break;
            default:
                watch(new Run(subject, build, cells, patience, request));
        }
    }

    private void watch(Run run) throws IOException, InterruptedException {
        Thread thread = new Thread(null, run, "lab", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        // On a busy computer, time spent waiting for a processor must not count.
        long millis = Math.max(1, (long) (seconds * 1000));
        int rounds = 0;
        do {
            thread.join(millis);
        } while (
            ++rounds < 5 && thread.getState() == Thread.State.RUNNABLE && used(thread) < millis);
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
