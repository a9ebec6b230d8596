package clew.lines;

import java.awt.Color;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Shows a value, and finds the cells that it may hold. None of this calls the student's code. */
final class Values {
    private static final int MOST_ITEMS = 4;
    private static final int MOST_LETTERS = 100;
    private static final String[][] PAIRS = {
        {"row", "col"}, {"row", "column"}, {"r", "c"}, {"x", "y"}, {"i", "j"}};

    /** A possible cell in an entry: the path to it, such as ".state", and one or two numbers. */
    static final class Reading {
        final String path;
        final int first;
        final Integer second;

        Reading(String path, int first, Integer second) {
            this.path = path;
            this.first = first;
            this.second = second;
        }
    }

    private final Function<Object, int[]> placeOf;
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    /** The function gives the row and column of an object in the lab's grid, or else null. */
    Values(Function<Object, int[]> placeOf) {
        this.placeOf = placeOf;
    }

    private static boolean isOwn(Class<?> type) {
        return !type.getModule().isNamed() && !type.isArray()
            && !type.getName().startsWith("clew.");
    }

    /** The fields that the student declared, without constants. */
    List<Field> fieldsOf(Class<?> type) {
        return fields.computeIfAbsent(type, Values::findFields);
    }

    private static List<Field> findFields(Class<?> type) {
        List<Field> found = new ArrayList<>();
        if (type == java.awt.Point.class) {
            return List.of(type.getFields());
        }
        for (Class<?> one = type; one != null && isOwn(one); one = one.getSuperclass()) {
            for (Field field : one.getDeclaredFields()) {
                boolean isConstant = isStatic(field) && Modifier.isFinal(field.getModifiers())
                    && field.getName().matches("[A-Z_0-9]+|serialVersionUID");
                boolean isAdded = field.isSynthetic() || field.getName().startsWith("clew$");
                if (!isAdded && !isConstant && field.trySetAccessible()) {
                    found.add(field);
                }
            }
        }
        return found;
    }

    static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError hidden) {
            return null;
        }
    }

    /** The items of an array or of one of Java's own collections, or else null. */
    private static List<?> itemsOf(Object value) {
        if (value.getClass().isArray()) {
            return new java.util.AbstractList<Object>() {
                @Override
                public Object get(int at) {
                    return Array.get(value, at);
                }

                @Override
                public int size() {
                    return Array.getLength(value);
                }
            };
        }
        if (isOwn(value.getClass())) {
            return null;
        }
        try {
            return value instanceof Collection<?> ? new ArrayList<>((Collection<?>) value)
                : value instanceof Map<?, ?>      ? new ArrayList<>(((Map<?, ?>) value).entrySet())
                                                  : null;
        } catch (java.util.ConcurrentModificationException stale) {
            return null; // A view of a list that has since changed.
        }
    }

    /** The value as short text. Nested values are shown to `depth` levels. */
    String shown(Object value, int depth) {
        if (value instanceof String || value instanceof StringBuilder) {
            CharSequence text = (CharSequence) value;
            return "\"" + text.subSequence(0, Math.min(text.length(), MOST_LETTERS)) + '"';
        }
        if (value instanceof Enum<?>) {
            return ((Enum<?>) value).name();
        }
        if (value == null || value instanceof Boolean
            || value instanceof Number && !isOwn(value.getClass())) {
            return String.valueOf(value);
        }
        if (value instanceof Character) {
            return "'" + value + "'";
        }
        if (value instanceof Color) {
            return shownColour((Color) value);
        }
        if (value instanceof Map.Entry<?, ?> && !isOwn(value.getClass())) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return shown(entry.getKey(), depth) + "=" + shown(entry.getValue(), depth);
        }
        List<?> items = itemsOf(value);
        return items != null ? shownItems(items, depth) : shownObject(value, depth);
    }

    private static String shownColour(Color colour) {
        for (Field field : Color.class.getFields()) {
            String name = field.getName();
            if (Character.isUpperCase(name.charAt(0)) && colour.equals(valueOf(field, null))) {
                return "Color." + name;
            }
        }
        return "Color(" + colour.getRed() + ", " + colour.getGreen() + ", " + colour.getBlue() + ")";
    }

    private String shownItems(List<?> items, int depth) {
        int size = items.size();
        if (size > 0 && depth < (size <= 3 && items.get(0) instanceof Integer ? 0 : 2)) {
            return "[\u2026]";
        }
        List<String> texts = new ArrayList<>();
        for (int at = 0; at < Math.min(size, MOST_ITEMS); at++) {
            // Both ends of a stack or a queue matter.
            boolean isGap = size > MOST_ITEMS && at == MOST_ITEMS - 2;
            int place = at == MOST_ITEMS - 1 ? size - 1 : at;
            texts.add(isGap ? "\u2026" : shown(items.get(place), depth - 1));
        }
        return (size > MOST_ITEMS ? size + " items: " : "") + texts;
    }

    private String shownObject(Object value, int depth) {
        String name = value.getClass().getName().replaceAll(".*[.$](?=\\D)", "");
        int[] place = placeOf.apply(value);
        if (place != null) {
            return name + "(" + place[0] + ", " + place[1] + ")";
        }
        List<String> texts = new ArrayList<>();
        boolean hasMore = false;
        for (Field field : fieldsOf(value.getClass())) {
            if (isStatic(field)) {
                continue;
            }
            if (texts.size() < MOST_ITEMS && depth > (field.getType() == int.class ? 0 : 1)) {
                texts.add(field.getName() + "=" + shown(valueOf(field, value), depth - 1));
            } else {
                hasMore = true;
            }
        }
        if (hasMore) {
            texts.add("\u2026");
        }
        return texts.isEmpty() ? name : name + "(" + String.join(", ", texts) + ")";
    }

    /** Finds possible cells, likeliest first. A single number may be an index in reading order. */
    void read(Object value, String path, int depth, List<Reading> found) {
        if (value instanceof Integer && path.isEmpty()) {
            found.add(new Reading(path, (Integer) value, null));
        }
        if (value == null || value instanceof Number || value instanceof String || depth == 0) {
            return;
        }
        int[] place = placeOf.apply(value);
        List<?> items = itemsOf(value);
        if (place != null) {
            found.add(new Reading(path, place[0], place[1]));
        } else if (items == null) {
            readFields(value, path, depth, found);
        } else if (!items.isEmpty() && !(items.get(0) instanceof Integer)) {
            read(items.get(items.size() - 1), path + "[-1]", depth - 1, found); // A path's end.
        } else {
            for (int at = 0; at + 1 < items.size() && items.size() <= 6; at++) {
                if (items.get(at) instanceof Integer && items.get(at + 1) instanceof Integer) {
                    found.add(new Reading(at == 0 ? path : path + "[" + at + ":" + (at + 2) + "]",
                        (Integer) items.get(at), (Integer) items.get(at + 1)));
                }
            }
        }
    }

    private void readFields(Object value, String path, int depth, List<Reading> found) {
        Map<String, Integer> numbers = new HashMap<>();
        List<Field> others = new ArrayList<>();
        for (Field field : fieldsOf(value.getClass())) {
            Object one = isStatic(field) ? null : valueOf(field, value);
            if (one instanceof Integer) {
                numbers.put(field.getName().toLowerCase(Locale.ROOT), (Integer) one);
            } else if (one != null && one.getClass() != value.getClass()) {
                others.add(field);
            }
        }
        for (String[] pair : PAIRS) {
            if (numbers.containsKey(pair[0]) && numbers.containsKey(pair[1])) {
                found.add(new Reading(path, numbers.get(pair[0]), numbers.get(pair[1])));
            }
        }
        for (Field field : others) {
            read(valueOf(field, value), path + "." + field.getName(), depth - 1, found);
        }
    }

    /** The single cell that a variable holds. Null for other values, such as a stack or a maze. */
    Reading cellIn(Object value) {
        List<Reading> found = new ArrayList<>();
        read(value, "", 2, found);
        found.removeIf(one
            -> one.second == null || one.path.matches("(?i).*(\\[-1|start|goal|end|finish|exit).*"));
        return found.isEmpty() ? null : found.get(0);
    }
}
