package clew;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One method of the lab, from its call until the program has nothing left to do.
 *
 * <p>"construct" makes the lab's object with the NUMBERs, as its main would, and calls METHOD
 * afterwards if the constructor has not. "call" calls it with the NUMBERs. "main" runs the lab's
 * main until METHOD has returned. The cells are given the STATE as METHOD begins. The methods
 * listed in NEVER return at once, and so do those in NOT_OUTSIDE unless METHOD calls them.
 */
final class Run implements Runnable {
    /** Freed when memory runs out, so that the report can still be made. */
    private static byte[] spare;

    final Subject subject;
    final List<Object> receivers = new ArrayList<>();
    final Tasks tasks;

    private final Build build;
    private final Journal journal;
    private final boolean constructs;
    private final boolean isUnderMain;
    private final String target;
    private final List<String> never;
    private final List<String> notOutside;
    private final String state;
    private final int[] numbers;
    private final int mostDepth;
    private final long mostIdleTurns;

    private Frame frame = new Frame(null, 0);
    private Frame targetFrame;
    private Frame drawingFrame;
    private boolean begun;
    private int pauses;

    private long idleTurns;
    private int endlessLoop;
    private int endlessLevel = Integer.MAX_VALUE;
    /** The loop that made the last step, and the statement by which it was left. */
    private int lastLoop;
    private int lastExit;

    private volatile String ending;
    private int endSite;
    private int innerSite;
    private String detail = "";

    private static final class Frame {
        final Frame caller;
        final int depth;
        int site;
        int loop;
        Object[] arguments;

        Frame(Frame caller, int site) {
            this.caller = caller;
            this.site = site;
            depth = caller == null ? 0 : caller.depth + 1;
            loop = caller == null ? 0 : caller.loop;
        }
    }

    /** An Error, so that the lab's catch clauses let it by. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    Run(Subject subject, Build build, int cells, String[] request) {
        this.subject = subject;
        this.build = build;
        journal = new Journal(subject, cells);
        tasks = new Tasks(journal);
        constructs = request[0].equals("construct");
        isUnderMain = request[0].equals("main");
        target = request[1];
        never = Arrays.asList(request[2].split(" "));
        notOutside = Arrays.asList(request[3].split(" "));
        state = request[4];
        numbers = new int[request.length - 5];
        for (int at = 0; at < numbers.length; at++) {
            numbers[at] = Integer.parseInt(request[5 + at]);
        }
        mostDepth = 5_000 + 4 * cells;
        mostIdleTurns = 1_000_000 + 200L * cells;
    }

    @Override
    public void run() {
        Probe.run = this;
        spare = spare == null ? new byte[16 << 20] : spare;
        try {
            if (constructs) {
                construct();
            }
            if (isUnderMain) {
                subject.call("main", new int[0]);
            } else if (!begun && !target.isEmpty()) {
                subject.call(target, constructs ? new int[0] : numbers);
            }
            tasks.runAll();
            end("returned", lastExit);
        } catch (InvocationTargetException wrapped) {
            threw(wrapped.getCause());
        } catch (Throwable thrown) {
            threw(thrown);
        }
    }

    /**
     * Whatever goes wrong after the cells are made and before the target begins is not its fault.
     */
    private void construct() throws Throwable {
        try {
            subject.construct(numbers);
            tasks.runAll();
        } catch (InvocationTargetException | RuntimeException | Stop thrown) {
            if (begun || !subject.hasCells()) {
                throw thrown;
            }
            ending = null;
            idleTurns = 0;
        }
    }

    private void threw(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            spare = null;
        }
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            threw(thrown.getCause());
        } else if (ending == null) {
            detail = thrown.toString().replaceFirst(" because [^\"]*\"clew\\.Probe.*", "");
            boolean needsScreen = thrown.getClass().getName().equals("java.awt.HeadlessException");
            stop(needsScreen                ? "returned"
                            : spare == null ? "exhausted"
                                            : "threw",
                    thrown.getStackTrace());
        }
    }

    private boolean isOver() {
        return isUnderMain && begun && targetFrame == null;
    }

    /** The lab has read all that was typed. A search may only be pausing for the Enter key. */
    void askForMore() {
        if (isOver() || target.equals("makeMaze") || ++pauses > mostDepth) {
            throw stop(isOver() ? "returned" : "starved", new Throwable().getStackTrace());
        }
    }

    void hung(StackTraceElement[] trace) {
        stop("hung", trace);
    }

    /** Ends the run at the lab's own innermost line. The course's visited() is not its own. */
    Error stop(String how, StackTraceElement[] trace) {
        int inner = 0;
        for (StackTraceElement place : trace) {
            int site = Build.site(place.getFileName(), place.getLineNumber());
            inner = inner == 0 ? site : inner;
            if (site != 0 && !build.supportClasses.contains(place.getClassName())
                    && !place.getMethodName().equals("visited")) {
                innerSite = inner;
                return end(how, site);
            }
        }
        return end(how, inner != 0 ? inner : lastExit);
    }

    private Error end(String how, int site) {
        if (ending == null) {
            endSite = site;
            ending = how;
        }
        return new Stop();
    }

    boolean skips(String method) {
        return never.contains(method)
                || targetFrame == null
                && (notOutside.contains(method)
                        || begun && constructs && frame.depth == 0 && method.equals(target));
    }

    void enter(String method, int site) {
        if (frame.depth > mostDepth) {
            throw new StackOverflowError();
        }
        count(site, frame.depth * 100 + 99);
        frame = new Frame(frame, site);
        if (!begun && target.equals(method)) {
            begun = true;
            targetFrame = frame;
            lastExit = site;
            subject.lay(state);
            journal.begin();
        }
        if (drawingFrame == null && "printMaze".equals(method)) {
            drawingFrame = frame;
            journal.beginDrawing();
        }
    }

    void recurse(Object[] arguments) {
        frame.arguments = arguments;
        int callSite = frame.caller.site != 0 ? frame.caller.site : frame.site;
        record(journal.move(Journal.PUT, callSite, Journal.CALLS, arguments));
    }

    void leave() {
        if (frame.arguments != null && ending == null) {
            journal.move(Journal.TAKE, frame.site, Journal.CALLS, frame.arguments);
        }
        if (frame == drawingFrame) {
            drawingFrame = null;
            journal.endDrawing();
        }
        targetFrame = frame == targetFrame ? null : targetFrame;
        frame = frame.caller == null ? frame : frame.caller;
    }

    void turn(int site, int nesting) {
        if (nesting == 0 && site != 0) {
            frame.loop = site;
        }
        count(site, frame.depth * 100 + nesting);
    }

    /** A program that turns and turns without doing anything new will never end. */
    private void count(int site, int level) {
        if (ending != null || isOver()) {
            throw end("returned", lastExit);
        }
        if (++idleTurns < mostIdleTurns / 2) {
            return;
        }
        if (site != 0 && level < endlessLevel) {
            endlessLevel = level;
            endlessLoop = site;
        }
        if (idleTurns > mostIdleTurns) {
            journal.cutAfterNews();
            throw end("endless", endlessLoop);
        }
    }

    void jump(int site, int loop) {
        reach(site);
        if (loop == lastLoop && site != 0) {
            lastExit = site;
        }
    }

    void reach(int site) {
        frame.site = site != 0 ? site : frame.site;
    }

    void move(int kind, int site, Object container, Object item) {
        reach(site);
        if (drawingFrame == null && ending == null) {
            record(journal.move(kind, frame.site, container, item));
            lastLoop = frame.loop;
            lastExit = lastLoop != 0 ? lastLoop : frame.site;
        }
    }

    void change(int kind, int site, Object cell, int flag, int value) {
        reach(site);
        if (ending == null) {
            record(journal.change(kind, frame.site, cell, flag, value));
        }
    }

    void printed(String text, boolean isOut) {
        if (ending == null) {
            journal.printed(frame.site, text, isOut);
        }
    }

    private void record(boolean isNews) {
        if (isNews) {
            idleTurns = 0;
            endlessLevel = Integer.MAX_VALUE;
        }
    }

    void report(Reply reply) {
        reply.line("end").add(ending).add(endSite).add(innerSite).add(detail);
        subject.describe(reply);
        journal.report(reply);
    }
}
