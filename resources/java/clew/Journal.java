package clew;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a run did, in order. Cells are found in the grid at the end, when there surely is one. */
final class Journal {
    static final int PUT = 0;
    static final int TAKE = 1;
    static final int PAINT = 2;
    static final int SET = 3;
    /** The container that stands for the calls of a recursive method. */
    static final Object CALLS = new Object();

    private static final int PRINT = 4;
    private static final String[] WORDS = {"put", "take", "paint", "set", "print"};
    private static final int MOST_CONTAINERS = 4;
    private static final int MOST_PRINTED = 1 << 18;

    /** How many events were the first of their like. */
    int news;

    private final Subject subject;
    private final int cells;
    private final List<Event> events = new ArrayList<>();
    private final Set<Long> seen = new HashSet<>();
    private final Map<Class<?>, List<Field>> partsByClass = new HashMap<>();
    private final int[] kept = new int[WORDS.length];
    private boolean recording;
    private int lastNews;
    private int printedLength;

    private boolean drawing;
    private String drawnState;
    private final List<Event> drawn = new ArrayList<>();
    private int drawnLength;

    private static final class Event {
        int kind;
        int site;
        Object container;
        Object cell;
        /** How many numbers the item held, if it was no cell. */
        int numbers;
        int first;
        int second;
        StringBuilder text;
    }

    Journal(Subject subject, int cells) {
        this.subject = subject;
        this.cells = cells;
    }

    void begin() {
        recording = true;
        seen.clear();
    }

    /** These two say whether the like of the event has not happened before. */
    boolean move(int kind, int site, Object container, Object item) {
        Event event = new Event();
        event.container = container;
        read(item, event, 0);
        return add(kind, site, event);
    }

    boolean change(int kind, int site, Object cell, int flag, int value) {
        Event event = new Event();
        event.cell = cell;
        event.first = flag;
        event.second = value;
        return add(kind, site, event);
    }

    private boolean add(int kind, int site, Event event) {
        event.kind = kind;
        event.site = site;
        long where = event.cell != null ? System.identityHashCode(event.cell) : 0;
        long what = kind == PAINT ? event.first : event.first * 100_003L + event.second;
        boolean isNews =
                seen.size() < 32 * cells + 1000 && seen.add((where * 1_000_003 + what) * 5 + kind);
        news += isNews ? 1 : 0;
        if (recording && (isNews || kept[kind] < 20 * cells + 2000)) {
            kept[kind]++;
            events.add(event);
            lastNews = isNews ? events.size() : lastNews;
        }
        return isNews;
    }

    /** An endless loop shows all that it has to show in its first turns. */
    void cutAfterNews() {
        events.subList(Math.min(events.size(), lastNews + 200), events.size()).clear();
    }

    /** Finds the cell or the numbers in whatever the lab puts in its stack or queue. */
    private void read(Object item, Event event, int depth) {
        if (item == null || event.cell != null || depth > 2) {
            return;
        }
        if (subject.isCell(item)) {
            event.cell = item;
        } else if (item instanceof Number) {
            int value = ((Number) item).intValue();
            event.first = event.numbers == 0 ? value : event.first;
            event.second = event.numbers == 1 ? value : event.second;
            event.numbers++;
        } else if (item instanceof String) {
            for (String word : ((String) item).split("[^-0-9]+")) {
                read(word.matches("-?\\d{1,9}") ? Integer.valueOf(word) : null, event, depth);
            }
        } else if (item.getClass().isArray()) {
            int length = Array.getLength(item);
            for (int at = 0; at < length && length <= (depth == 0 ? 12 : 4); at++) {
                Object part = Array.get(item, at);
                read(part == null || depth > 0 && part.getClass().isArray() ? null : part, event,
                        depth + 1);
            }
        } else if (item instanceof List<?>) {
            List<?> list = (List<?>) item;
            read(depth == 0 && list.size() <= 4 ? list.toArray() : null, event, depth);
        } else if (item instanceof Map.Entry<?, ?>) {
            read(((Map.Entry<?, ?>) item).getKey(), event, depth + 1);
            read(((Map.Entry<?, ?>) item).getValue(), event, depth + 1);
        } else if (!subject.type.isInstance(item)) {
            for (Field field : partsOf(item.getClass())) {
                read(Subject.valueOf(field, item), event, depth + 1);
            }
        }
    }

    /** Its row and column first, and without a link to another of its kind. */
    private List<Field> partsOf(Class<?> type) {
        List<Field> parts = partsByClass.get(type);
        if (parts == null) {
            parts = new ArrayList<>();
            int named = 0;
            for (Field field : Subject.fieldsOf(type)) {
                String name = field.getName().toLowerCase(Locale.ROOT);
                if (!Subject.isStatic(field) && field.getType() != type) {
                    parts.add(name.contains("row") || name.contains("col") ? named++ : parts.size(),
                            field);
                }
            }
            partsByClass.put(type, parts);
        }
        return parts;
    }

    void printed(int site, String text, boolean isOut) {
        if (drawing && isOut && drawnLength < 16 * MOST_PRINTED) {
            drawnLength += text.length();
            addText(drawn, site, text);
        } else if (recording && printedLength < MOST_PRINTED) {
            String start = text.substring(0, Math.min(text.length(), MOST_PRINTED));
            printedLength += start.length();
            addText(events, site, start);
        }
    }

    private static void addText(List<Event> list, int site, String text) {
        Event last = list.isEmpty() ? null : list.get(list.size() - 1);
        if (last == null || last.kind != PRINT || last.site != site) {
            last = new Event();
            last.kind = PRINT;
            last.site = site;
            last.text = new StringBuilder();
            list.add(last);
        }
        last.text.append(text);
    }

    /** Only the last drawing is kept, with the state of the cells as it began. */
    void beginDrawing() {
        drawing = true;
        drawn.clear();
        drawnLength = 0;
        drawnState = subject.state();
    }

    void endDrawing() {
        drawing = false;
    }

    void report(Reply reply) {
        Map<Object, Integer> containers = busiestContainers(reply);
        Map<Object, int[]> places = subject.places();
        for (Event event : events.toArray(new Event[0])) {
            int[] place = places.get(event.cell);
            if (event.kind == PRINT) {
                reply.line(WORDS[PRINT]).add(event.site).add(event.text.toString());
            } else if (event.container == null && place != null) {
                reply.line(WORDS[event.kind])
                        .add(event.site)
                        .add(place[0])
                        .add(place[1])
                        .add(event.first)
                        .add(event.second);
            } else if (containers.containsKey(event.container)) {
                reply.line(WORDS[event.kind])
                        .add(event.site)
                        .add(place != null ? place[0] : event.first)
                        .add(place != null ? place[1] : event.second)
                        .add(containers.get(event.container))
                        .add(place != null ? 3 : Math.min(event.numbers, 2));
            }
        }
        if (drawnState != null) {
            reply.line("drawn").add(drawnState);
            for (Event event : drawn) {
                reply.line("ink").add(event.site).add(event.text.toString());
            }
        }
    }

    /** A lab may also make a new list of neighbours on every turn. */
    private Map<Object, Integer> busiestContainers(Reply reply) {
        Map<Object, int[]> uses = new IdentityHashMap<>();
        List<Object> all = new ArrayList<>();
        for (Event event : events.toArray(new Event[0])) {
            if (event.container != null) {
                if (uses.putIfAbsent(event.container, new int[1]) == null) {
                    all.add(event.container);
                }
                uses.get(event.container)[0]++;
            }
        }
        Map<Object, Integer> chosen = new IdentityHashMap<>();
        while (chosen.size() < Math.min(all.size(), MOST_CONTAINERS)) {
            Object best = all.get(0);
            for (Object container : all) {
                best = uses.get(container)[0] > uses.get(best)[0] ? container : best;
            }
            // The first is kept whatever its use, for a search may fail at its first step.
            best = chosen.size() == MOST_CONTAINERS - 1 && !chosen.containsKey(all.get(0))
                    ? all.get(0)
                    : best;
            uses.get(best)[0] = -1;
            chosen.put(best, chosen.size());
            reply.line("container").add(best == CALLS ? "" : best.getClass().getName());
        }
        return chosen;
    }
}
