package clew.lines;

import clew.Pass;
import clew.Probe;
import clew.Reply;
import clew.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Records every line of a lab, with its variables and its condition. The request "pass FROM TO"
 * says which lines of the next runs are written.
 */
public class LinePass implements Pass {
    /** How much is recorded of a file. One that does not compile is tried with less. */
    enum Detail { VALUES, LINES, NOTHING }

    private final Map<Integer, Detail> details = new HashMap<>();
    private final boolean watchesContainers;
    private int from;
    private int to = Integer.MAX_VALUE;
    private Tape tape;

    public LinePass() {
        this(false);
    }

    public LinePass(boolean watchesContainers) {
        this.watchesContainers = watchesContainers;
        Site.ALL.clear();
        Site.TEXTS.clear();
    }

    public static Call call(int site, boolean recurses, Object owner, Object[] arguments) {
        return Call.begin(site, recurses, owner, arguments);
    }

    @Override
    public String rewrite(Unit unit) {
        Detail detail = details.getOrDefault(unit.file, Detail.VALUES);
        return detail == Detail.NOTHING
            ? unit.text
            : new Statements(unit, detail == Detail.VALUES, watchesContainers).rewrite();
    }

    @Override
    public boolean retry(List<Integer> sitesOfErrors) {
        int file = sitesOfErrors.get(0) >> 20;
        Detail tried = details.getOrDefault(file, Detail.VALUES);
        details.put(file, tried == Detail.VALUES ? Detail.LINES : Detail.NOTHING);
        return tried != Detail.NOTHING;
    }

    @Override
    public void answer(String[] request, Reply reply) {
        from = Integer.parseInt(request[1]);
        to = Integer.parseInt(request[2]);
    }

    @Override
    public void begin() {
        tape = new Tape(from, to, new Places()) {
            private int events;

            @Override
            protected boolean admits(int number) {
                if (Probe.isRecording() && Probe.eventCount() != events) {
                    events = Probe.eventCount();
                    add("events", events, number);
                }
                return Probe.isRecording();
            }
        };
        tape.start();
    }

    @Override
    public void report(Reply reply) {
        if (tape != null) {
            for (List<String> record : tape.finish()) {
                reply.line(record.get(0));
                record.subList(1, record.size()).forEach(reply::add);
            }
        }
        tape = null;
    }

    /** Where each cell is in the grid, which the lab may still be filling. */
    private static final class Places implements Function<Object, int[]> {
        private Map<Object, int[]> known = new java.util.IdentityHashMap<>();
        private int misses;

        @Override
        public int[] apply(Object value) {
            if (!Probe.isCell(value)) {
                return null;
            }
            // Reading the grid is slow, and a copy of a cell is never in it, so try ever less often.
            if (!known.containsKey(value) && (++misses < 64 || Integer.bitCount(misses) == 1)) {
                known = Probe.places();
            }
            return known.get(value);
        }
    }
}
