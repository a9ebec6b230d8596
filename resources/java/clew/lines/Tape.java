package clew.lines;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The recording of one run. src/check/watch/Tape.h describes its records. */
public class Tape {
    private static final int MOST_READINGS = 8;
    private static final int MOST_CHANGES = 200_000;

    /** The tape that the program writes to, or null. */
    static volatile Tape current;

    private final List<List<String>> records = new ArrayList<>();
    private final Values values;
    private final int from;
    private final int to;
    private final Set<Site> writtenSites = new HashSet<>();
    private final Map<List<String>, String> variables = new HashMap<>();
    private final Map<Object, Integer> containers = new IdentityHashMap<>();
    private final Set<String> containerNames = new HashSet<>();
    private int count;
    private int changes;

    /** Only the lines numbered from `from` to just before `to` are written. */
    public Tape(int from, int to, Function<Object, int[]> placeOf) {
        this.from = from;
        this.to = to;
        values = new Values(placeOf);
    }

    public void start() {
        current = this;
    }

    /** Ends the recording. Each record is a list of fields. */
    public synchronized List<List<String>> finish() {
        current = null;
        add("lines", count);
        return new ArrayList<>(records);
    }

    /** Called as each line begins, with its number. Says whether the line counts. */
    protected boolean admits(int number) {
        return true;
    }

    protected final List<String> add(Object... fields) {
        List<String> record = new ArrayList<>();
        for (Object field : fields) {
            record.add(field.toString());
        }
        records.add(record);
        return record;
    }

    synchronized void line(Call call) {
        if (!admits(count)) {
            return;
        }
        call.line = count++;
        if (call.line < from || call.line >= to) {
            return;
        }
        // Callers whose lines began before the window are written first, for the call stack.
        Deque<Call> missing = new ArrayDeque<>();
        for (Call one = call; one != null && one.writtenTo != this; one = one.caller) {
            missing.push(one);
        }
        missing.forEach(this::write);
    }

    private void write(Call call) {
        List<String> seen = new ArrayList<>();
        for (int at = 0; at < call.locals.length; at++) {
            seen.add(variable(call.site.locals.get(at), call.locals[at]));
        }
        boolean isStatic = call.owner instanceof Class<?>;
        Class<?> type = isStatic ? (Class<?>) call.owner
            : call.owner == null ? Object.class
                                 : call.owner.getClass();
        for (Field field : values.fieldsOf(type)) {
            String name = field.getName();
            if (!isStatic || Values.isStatic(field)) {
                seen.add(variable(call.site.locals.contains(name) ? "this." + name : name,
                    Values.valueOf(field, call.owner)));
            }
        }
        // A line that began before the recording did has no number of its own.
        call.line = call.line >= 0 ? call.line : call.depth - Call.DEEPEST;
        call.writtenTo = this;
        int site = known(call.site);
        add("line", call.line, site, call.caller == null ? "" : call.caller.line).addAll(seen);
    }

    private int known(Site site) {
        if (writtenSites.add(site)) {
            add("site", site.number, site.file, site.line, site.function).addAll(site.parts);
        }
        return site.number;
    }

    synchronized String variable(String name, Object value) {
        Values.Reading cell = value instanceof Integer ? null : values.cellIn(value);
        String text = values.shown(value, 2);
        List<String> key = cell == null ? List.of(name, text)
                                        : List.of(name, text, "" + cell.first, "" + cell.second);
        return variables.computeIfAbsent(key, any -> {
            add("value", variables.size()).addAll(key);
            return String.valueOf(variables.size());
        });
    }

    synchronized void part(int line, int index, boolean outcome, List<String> operands) {
        add("part", line, index, outcome ? 1 : 0).addAll(operands);
    }

    synchronized void change(String word, Call call, Object container, String name, Object entry) {
        List<Values.Reading> found = new ArrayList<>();
        values.read(entry, "", 3, found);
        change(word, call, container, "list", name, found);
    }

    /** A recursive method's calls are a stack, whose entries are their arguments. */
    synchronized void recurse(String word, Call call, Call from) {
        List<Values.Reading> found = new ArrayList<>();
        List<String> names = call.method.locals;
        for (int at = 0; at < names.size(); at++) {
            Object one = call.arguments[at];
            Object next = at + 1 < names.size() ? call.arguments[at + 1] : null;
            if (one instanceof Integer && next instanceof Integer) {
                String path = names.get(at) + ", " + names.get(at + 1);
                found.add(new Values.Reading(path, (Integer) one, (Integer) next));
            } else {
                values.read(one, names.get(at), 2, found);
            }
        }
        change(word, from, call.outermost, "calls", call.method.function, found);
    }

    private void change(String word, Call call, Object container, String kind, String name,
        List<Values.Reading> found) {
        if (found.isEmpty() || ++changes > MOST_CHANGES) {
            return;
        }
        int number = containers.computeIfAbsent(container, any -> containers.size());
        if (containerNames.add(number + name)) {
            add("store", number, kind, call.depth, name, call.site.function);
        }
        List<String> record = add(word, number, count, known(call.site));
        for (Values.Reading one : found.subList(0, Math.min(found.size(), MOST_READINGS))) {
            record.addAll(List.of(one.path, "" + one.first, one.second == null ? "" : "" + one.second));
        }
    }
}
