package clew;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The events of a run. Cells get their rows and columns at the end, when the grid is complete. */
final class Recorder {
    static final int PUT = 0;
    static final int TAKE = 1;
    static final int PAINT = 2;
    static final int SET = 3;
    static final int PUT_ONE_OF_MANY = 5;

    private static final int PRINT = 4;
    private static final String[] WORDS = {"put", "take", "paint", "set", "print"};
    private static final int MOST_CONTAINERS = 4;
    /** An item such as (from, to, direction) has no more cells and numbers than this. */
    private static final int MOST_PARTS = 6;
    private static final int MOST_PRINTED = 1 << 18;
    /** The most repeated events in a row. An endless loop on a large maze would fill the memory. */
    private static final int MOST_REPEATS = 50_000;

    /** How many events were new, and not a repeat of an earlier event. */
    int newEvents;

    private final Subject subject;
    private final int cells;
    private final List<Event> events = new ArrayList<>();
    private final Map<Object, Long> ids = new IdentityHashMap<>();
    private final Set<Long> seen = new HashSet<>();
    private final Map<Class<?>, List<Field>> partsByClass = new HashMap<>();
    private final Map<Object, Container> containers = new IdentityHashMap<>();
    private final int[] kept = new int[WORDS.length];
    private boolean recording;
    private int lastNew;
    private int printedLength;

    private boolean drawing;
    private String drawnState;
    private final List<Event> drawn = new ArrayList<>();
    private int drawnLength;

    private static final class Event {
        int kind;
        int site;
        Container container;
        /** The cells and the numbers in an item, or the cell that was changed. */
        final List<Object> parts = new ArrayList<>(2);
        int first;
        int second;
        StringBuilder text;
    }

    /** A stack, a queue or a list; or the calls of one recursive method. */
    private static final class Container {
        boolean isCalls;
        int size;
        int puts;
        int firstRead = Integer.MAX_VALUE;
        /** Something was put in after something was read from it, so it may drive a search. */
        boolean feedsBack;
        boolean wasCleared;
        /** It was changed in a way that has no probe, such as a method reference. */
        boolean isPartlySeen;
        int number = -1;
    }

    Recorder(Subject subject, int cells) {
        this.subject = subject;
        this.cells = cells;
    }

    void begin() {
        recording = true;
        seen.clear();
    }

    int count() {
        return events.size();
    }

    /**
     * move() and change() return whether the event is new. If the container is a String, it stands
     * for the call stack of a recursive method.
     */
    boolean move(int kind, int site, Object container, Object item) {
        Event event = new Event();
        read(item, event.parts, 0);
        if (recording && containers.size() < 40 * cells + 4000) {
            event.container = containerOf(container, kind == TAKE ? -1 : site);
            follow(event.container, kind, container);
        }
        return add(kind == TAKE ? TAKE : PUT, site, event);
    }

    boolean change(int kind, int site, Object cell, int flag, int value) {
        Event event = new Event();
        event.parts.add(cell);
        event.first = flag;
        event.second = value;
        return add(kind, site, event);
    }

    void look(int site, Object container) {
        if (recording && (containers.containsKey(container) || containers.size() < cells)) {
            Container known = containerOf(container, site);
            known.firstRead = Math.min(known.firstRead, events.size());
        }
    }

    void cleared(Object container) {
        Container known = containers.get(container);
        if (known != null) {
            known.wasCleared = true;
            known.size = 0;
        }
    }

    /** If a new container already holds one item and `site` is given, this records a put for it. */
    private Container containerOf(Object object, int site) {
        Container known = containers.get(object);
        if (known == null) {
            known = new Container();
            known.isCalls = object instanceof String;
            containers.put(object, known);
            if (site >= 0
                && object instanceof Collection<?> && ((Collection<?>) object).size() == 1) {
                move(PUT_ONE_OF_MANY, site, object, ((Collection<?>) object).iterator().next());
            }
        }
        return known;
    }

    private void follow(Container known, int kind, Object object) {
        if (kind == TAKE) {
            known.size = Math.max(known.size - 1, 0);
            known.firstRead = Math.min(known.firstRead, events.size());
            return;
        }
        known.isPartlySeen |= kind == PUT
            && object instanceof Collection<?> && ((Collection<?>) object).size() != known.size;
        known.feedsBack = !known.wasCleared
            && (known.feedsBack || known.firstRead <= events.size()
                || known.isCalls && known.size > 0);
        known.size++;
        known.puts++;
    }

    private boolean add(int kind, int site, Event event) {
        event.kind = kind;
        event.site = site;
        long key = kind == PAINT ? event.first : event.first * 2L + event.second;
        // Only the cell counts. A third number may be a distance that grows for ever.
        for (int at = 0, numbers = 0; at < event.parts.size() && numbers < 2; at++) {
            Object part = event.parts.get(at);
            boolean isNumber = part instanceof Integer;
            key = key * 0x9E3779B97F4A7C15L + (isNumber ? (Integer) part : idOf(part));
            numbers += isNumber ? 1 : 2;
        }
        boolean isNew = seen.size() < 32 * cells + 1000 && seen.add(key * 5 + kind);
        newEvents += isNew ? 1 : 0;
        boolean hasRoom = kept[kind] < 20 * cells + 2000 && events.size() - lastNew < MOST_REPEATS;
        if (recording && (isNew || hasRoom)) {
            kept[kind]++;
            events.add(event);
            lastNew = isNew ? events.size() : lastNew;
        }
        return isNew;
    }

    private long idOf(Object cell) {
        Long id = ids.get(cell);
        if (id == null) {
            id = ids.size() + (1L << 32);
            ids.put(cell, id);
        }
        return id;
    }

    /** Drops most repeated events at the end. The first turns of an endless loop are enough. */
    void cutAfterLastNew() {
        events.subList(Math.min(events.size(), lastNew + 200), events.size()).clear();
    }

    /** Finds the cells and the numbers in whatever the lab puts in its stack or queue. */
    private void read(Object item, List<Object> parts, int depth) {
        if (item == null || parts.size() == MOST_PARTS || depth > 2) {
            return;
        }
        if (subject.isCell(item)) {
            parts.add(item);
        } else if (item instanceof Number) {
            parts.add(((Number) item).intValue());
        } else if (item instanceof String) {
            for (String word : ((String) item).split("[^-0-9]+")) {
                read(word.matches("-?\\d{1,9}") ? Integer.valueOf(word) : null, parts, depth);
            }
        } else if (item.getClass().isArray()) {
            int length = Array.getLength(item);
            for (int at = 0; at < length && length <= (depth == 0 ? 12 : 4); at++) {
                Object part = Array.get(item, at);
                read(part == null || depth > 0 && part.getClass().isArray() ? null : part, parts,
                    depth + 1);
            }
        } else if (item instanceof List<?>) {
            // A list of numbers is a row and a column. Any other is a route, which ends at its
            // cell.
            List<?> list = (List<?>) item;
            Object last = depth > 0 || list.isEmpty() ? null : list.get(list.size() - 1);
            read(last instanceof Number && list.size() <= 4 ? list.toArray() : last, parts, depth);
        } else if (item instanceof Map.Entry<?, ?>) {
            read(((Map.Entry<?, ?>) item).getKey(), parts, depth + 1);
            read(((Map.Entry<?, ?>) item).getValue(), parts, depth + 1);
        } else if (!subject.type.isInstance(item)) {
            for (Field field : partsByClass.computeIfAbsent(item.getClass(), Recorder::partsOf)) {
                read(Subject.valueOf(field, item), parts, depth + 1);
            }
        }
    }

    /** The instance fields, without links to the same class, such as a node's parent. */
    private static List<Field> partsOf(Class<?> type) {
        List<Field> parts = Subject.fieldsOf(type);
        parts.removeIf(field -> Subject.isStatic(field) || field.getType() == type);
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

    private void addText(List<Event> list, int site, String text) {
        Event last = list.isEmpty() ? null : list.get(list.size() - 1);
        if (last == null || last.kind != PRINT || last.site != site) {
            last = new Event();
            last.kind = PRINT;
            last.site = site;
            last.first = events.size();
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
        Event[] all = events.toArray(new Event[0]);
        describeContainers(all, reply);
        Map<Object, int[]> places = subject.places();
        for (int number = 0; number < all.length; number++) {
            Event event = all[number];
            int[] place = event.parts.isEmpty() ? null : places.get(event.parts.get(0));
            if (event.kind == PRINT) {
                reply.line(WORDS[PRINT]).add(number).add(event.site).add(event.text.toString());
            } else if (event.kind > TAKE && place != null) {
                reply.line(WORDS[event.kind]).add(number).add(event.site);
                reply.add(place[0]).add(place[1]).add(event.first).add(event.second);
            } else if (event.container != null && event.container.number >= 0) {
                reply.line(WORDS[event.kind])
                    .add(number)
                    .add(event.site)
                    .add(event.container.number);
                for (Object part : event.parts) {
                    place = places.get(part);
                    if (place != null) {
                        reply.add("cell").add(place[0]).add(place[1]);
                    } else if (part instanceof Integer) {
                        reply.add((Integer) part);
                    }
                }
            }
        }
        if (drawnState != null) {
            reply.line("drawn").add(drawnState);
            for (Event event : drawn) {
                reply.line("output").add(event.first).add(event.site).add(event.text.toString());
            }
        }
    }

    /** A lab may make a new list of neighbours on every turn, so only a few are reported. */
    private void describeContainers(Event[] all, Reply reply) {
        Set<Container> used = new java.util.LinkedHashSet<>();
        for (Event event : all) {
            if (event.container != null) {
                used.add(event.container);
            }
        }
        List<Container> ranked = new ArrayList<>(used);
        // The first container keeps its rank, since a search may fail before it feeds back.
        ranked.subList(Math.min(1, ranked.size()), ranked.size())
            .sort(Comparator.comparingInt(one -> - one.puts));
        ranked.sort(Comparator.comparing(one -> !one.feedsBack));
        for (int at = 0; at < ranked.size() && at < MOST_CONTAINERS; at++) {
            Container one = ranked.get(at);
            one.number = at;
            reply.line("container").add(one.isCalls ? 1 : 0).add(one.feedsBack ? 1 : 0);
            reply.add(one.isPartlySeen ? 1 : 0).add(one.firstRead);
        }
    }
}
