package clew;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One method of the lab, from its call until the program has nothing left to do.
 *
 * <p>The request is: WAY METHOD MAIN NEVER NOT_OUTSIDE PRINTER GIVEN KEYS STATE ARGUMENT...
 *
 * <p>"construct" makes the lab's object with the ARGUMENTs, as its main would, and calls METHOD
 * afterwards if the constructor has not. "call" calls it with the ARGUMENTs. "main" runs the main
 * of the class MAIN until METHOD has returned. With no METHOD, the run is a survey: it only lists
 * the calls that the program makes.
 *
 * <p>The cells are set to STATE when METHOD begins. The methods in NEVER return at once. So do
 * those in NOT_OUTSIDE, unless METHOD calls them. The output of the method PRINTER is recorded
 * separately. A crash in the method GIVEN, which the course wrote, is blamed on its caller. KEYS is
 * how many more times the program may ask for input after it has read all of it.
 */
final class Run implements Runnable {
    private static final int TURNS_BETWEEN_DISK_CHECKS = 16_384;

    /** Freed when memory runs out, so that the report can still be made. */
    private static byte[] spare;

    final Subject subject;
    final List<Object> receivers = new ArrayList<>();
    final Tasks tasks;

    private final Build build;
    final Recorder recorder;
    private final Survey survey;
    private final boolean constructs;
    private final boolean isUnderMain;
    private final String target;
    private final List<String> never;
    private final List<String> notOutside;
    private final String mainClass;
    private final String printer;
    private final String given;
    private final String state;
    private final String[] arguments;
    private final int mostDepth;
    private final long mostIdleTurns;
    /** A lower limit, for a loop that was already endless on an earlier maze. */
    private final long fewIdleTurns;

    private Frame frame = new Frame(null, 0);
    private Frame targetFrame;
    private Frame drawingFrame;
    private boolean begun;
    private int keysLeft;
    private int turns;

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
        Survey.Call call;
        String calls;

        Frame(Frame caller, int site) {
            this.caller = caller;
            this.site = site;
            depth = caller == null ? 0 : caller.depth + 1;
            loop = caller == null ? 0 : caller.loop;
        }
    }

    /** An Error, so that the lab's "catch (Exception e)" does not catch it. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    Run(Subject subject, Build build, int cells, int patience, String[] request) {
        this.subject = subject;
        this.build = build;
        recorder = new Recorder(subject, cells);
        tasks = new Tasks(recorder, cells);
        constructs = request[0].equals("construct");
        isUnderMain = request[0].equals("main");
        target = request[1];
        survey = target.isEmpty() ? new Survey() : null;
        mainClass = request[2];
        never = Arrays.asList(request[3].split(" "));
        notOutside = Arrays.asList(request[4].split(" "));
        printer = request[5];
        given = request[6];
        keysLeft = Integer.parseInt(request[7]);
        state = Reply.unescaped(request[8]);
        arguments = Arrays.copyOfRange(request, 9, request.length);
        mostDepth = 5_000 + 4 * cells;
        mostIdleTurns = patience;
        fewIdleTurns = 10_000 + 40L * cells;
    }

    @Override
    public void run() {
        StandIns.run = this;
        spare = spare == null ? new byte[16 << 20] : spare;
        try {
            if (constructs) {
                construct();
            }
            if (isUnderMain) {
                subject.callMain(mainClass);
            } else if (!begun && !target.isEmpty()) {
                subject.call(target, constructs ? new String[0] : arguments);
            }
            tasks.runAll();
            end("returned", lastExit);
        } catch (InvocationTargetException wrapped) {
            threw(wrapped.getCause());
        } catch (Throwable thrown) {
            threw(thrown);
        }
    }

    /** Ignores a failure after the cells are made and before the judged method begins. */
    private void construct() throws Throwable {
        try {
            subject.construct(arguments);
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
            detail = thrown.toString().replaceFirst(" because [^\"]*\"clew\\$?\\..*", "");
            boolean needsScreen = thrown.getClass().getName().equals("java.awt.HeadlessException");
            stop(needsScreen        ? "returned"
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
        if (isOver() || keysLeft-- <= 0) {
            throw stop(isOver() ? "returned" : "starved", new Throwable().getStackTrace());
        }
    }

    void hung(StackTraceElement[] trace) {
        stop("hung", trace);
    }

    /** Ends the run at the lab's own innermost line.  */
    Error stop(String how, StackTraceElement[] trace) {
        int inner = 0;
        for (StackTraceElement place : trace) {
            int site = Build.site(place.getFileName(), place.getLineNumber());
            inner = inner == 0 ? site : inner;
            if (site != 0 && !build.supportClasses.contains(place.getClassName())
                && !place.getMethodName().equals(given)) {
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
            subject.setState(state);
            recorder.begin();
            if (build.pass != null) {
                build.pass.begin();
            }
        }
        frame.call = survey == null || method == null ? null : survey.begin(method, frame.depth);
        if (drawingFrame == null && printer.equals(method)) {
            drawingFrame = frame;
            recorder.beginDrawing();
        }
    }

    boolean isRecording() {
        return begun && ending == null;
    }

    boolean isSurveying() {
        return frame.call != null;
    }

    void passed(Object[] values) {
        frame.call.arguments = values;
    }

    void made(Object lab, Object[] values) {
        // With this(...), the outermost constructor calls this last, with the program's arguments.
        Survey.Call call = survey == null ? null : survey.made(lab != subject.object);
        if (call != null) {
            call.arguments = values;
        }
        subject.madeWith = lab == subject.object && subject.madeWith.length > values.length
            ? subject.madeWith
            : values;
        subject.object = lab;
    }

    void recurse(Object[] values) {
        frame.arguments = values;
        frame.calls = String.valueOf(frame.site).intern();
        int callSite = frame.caller.site != 0 ? frame.caller.site : frame.site;
        if (drawingFrame == null && ending == null) {
            record(recorder.move(Recorder.PUT, callSite, frame.calls, values));
        }
    }

    void leave() {
        if (frame.arguments != null && drawingFrame == null && ending == null) {
            recorder.move(Recorder.TAKE, frame.site, frame.calls, frame.arguments);
        }
        if (frame.call != null) {
            survey.end(frame.call);
        }
        if (frame == drawingFrame) {
            drawingFrame = null;
            recorder.endDrawing();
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

    /** A program that loops for long without reaching a new cell will never end. */
    private void count(int site, int level) {
        if (ending != null || isOver()) {
            throw end("returned", lastExit);
        }
        if (++turns % TURNS_BETWEEN_DISK_CHECKS == 0 && Disk.isOverused()) {
            throw end("flooded", frame.loop != 0 ? frame.loop : site);
        }
        if (++idleTurns == fewIdleTurns / 2 || idleTurns == mostIdleTurns / 2) {
            endlessLevel = Integer.MAX_VALUE;
        }
        if (site != 0 && level < endlessLevel) {
            endlessLevel = level;
            endlessLoop = site;
        }
        if (idleTurns > mostIdleTurns
            || idleTurns == fewIdleTurns && build.endlessLoops.contains(target + endlessLoop)) {
            build.endlessLoops.add(target + endlessLoop);
            recorder.cutAfterLastNew();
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

    void look(Object container) {
        if (drawingFrame == null && ending == null) {
            recorder.look(frame.site, container);
        }
    }

    void move(int kind, int site, Object container, Object item) {
        reach(site);
        if (drawingFrame == null && ending == null) {
            record(recorder.move(kind, frame.site, container, item));
            if (survey != null) {
                survey.moves++;
            }
            lastLoop = frame.loop;
            lastExit = lastLoop != 0 ? lastLoop : frame.site;
        }
    }

    void change(int kind, int site, Object cell, int flag, int value) {
        reach(site);
        if (ending == null) {
            record(recorder.change(kind, frame.site, cell, flag, value));
            if (survey != null) {
                survey.changed(kind, flag, value);
            }
        }
    }

    void printed(String text, boolean isOut) {
        if (ending == null) {
            recorder.printed(frame.site, text, isOut);
            if (survey != null && isOut) {
                survey.lines += (int) text.chars().filter(letter -> letter == '\n').count();
            }
        }
    }

    private void record(boolean isNew) {
        if (isNew) {
            idleTurns = 0;
        }
    }

    void report(Reply reply) {
        reply.line("end").add(ending).add(endSite).add(innerSite).add(detail);
        subject.describe(reply);
        recorder.report(reply);
        if (survey != null) {
            survey.report(reply);
        }
        if (build.pass != null) {
            build.pass.report(reply);
        }
    }
}
