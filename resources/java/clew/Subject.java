package clew;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The lab's object and its grid of cells, reached by reflection. A state is "ROWS COLS FLAGS", with
 * a character for each cell: '0' plus a bit for each of the fields that Clew has asked for.
 */
final class Subject {
    final Class<?> type;
    Object object;
    /** The arguments of the last constructor call. */
    Object[] madeWith = {};
    private Field gridField;
    private Class<?> cellType;
    private final Field[] flags;
    private final int[] bits;
    private int cellFields;

    /** `wanted` is the request "flags": for each bit, an index in Build.flagNames, or -1. */
    Subject(Build build, String[] wanted) throws ClassNotFoundException {
        type = build.freshLoader().loadClass(build.subjectName);
        for (Field field : fieldsOf(type)) {
            if (gridField == null && field.getName().equals(build.gridName)) {
                gridField = field;
                cellType = field.getType().getComponentType().getComponentType();
            }
        }
        flags = new Field[Math.max(wanted.length - 1, 0)];
        bits = new int[build.flagNames.size()];
        for (Field field : fieldsOf(cellType)) {
            cellFields += isStatic(field) ? 0 : 1;
            int flag = build.flagNames.indexOf(field.getName());
            for (int bit = 0; bit < flags.length && flag >= 0; bit++) {
                if (Integer.parseInt(wanted[bit + 1]) == flag && flags[bit] == null) {
                    flags[bit] = field;
                    bits[flag] = 1 << bit;
                }
            }
        }
    }

    int bitOf(int flag) {
        return bits[flag];
    }

    /**
     * The readable fields of a class and its superclasses, without those inherited from Java's own.
     */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> at = type; at != null; at = at.getSuperclass()) {
            boolean isJavas = at.getClassLoader() == null;
            if (isJavas && at != type) {
                break;
            }
            for (Field field : isJavas ? at.getFields() : at.getDeclaredFields()) {
                if (!field.getName().contains("$") && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    /** Null also if the lab's class could not be initialised. */
    static Object valueOf(Field field, Object owner) {
        try {
            return owner == null ? null : field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }

    void construct(String[] words) throws ReflectiveOperationException {
        Constructor<?> constructor = closest(List.of(type.getDeclaredConstructors()), words);
        object = constructor.newInstance(argumentsFor(constructor, words));
    }

    void callMain(String className) throws ReflectiveOperationException {
        Class<?> owner = type.getClassLoader().loadClass(className);
        Method main = closest(methodsNamed(owner, "main"), new String[1]);
        Object receiver = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        main.invoke(receiver, argumentsFor(main, new String[0]));
    }

    private static List<Method> methodsNamed(Class<?> owner, String name) {
        List<Method> named = new ArrayList<>(List.of(owner.getDeclaredMethods()));
        named.removeIf(method -> !method.getName().equals(name));
        return named;
    }

    void call(String name, String[] words) throws ReflectiveOperationException {
        Method method = closest(methodsNamed(type, name), words);
        if (object == null && !Modifier.isStatic(method.getModifiers())) {
            construct(words);
        }
        Object result = method.invoke(object, argumentsFor(method, words));
        if (method.getReturnType() == type) {
            object = result;
        } else if (result instanceof String) {
            Probe.enter(name, 0);
            System.out.print((String) result);
            Probe.leave();
        }
    }

    /** The overload with one parameter for each word, or else the one with the fewest. */
    private static <T extends Executable> T closest(List<T> choices, String[] words) {
        // Reflection lists them in no fixed order.
        choices = new ArrayList<>(choices);
        choices.sort(java.util.Comparator.comparing(Executable::toString));
        T best = choices.get(0);
        for (T choice : choices) {
            int count = choice.getParameterCount();
            if (best.getParameterCount() != words.length
                && (count == words.length || count < best.getParameterCount())) {
                best = choice;
            }
        }
        best.setAccessible(true);
        return best;
    }

    private Object[] argumentsFor(Executable callee, String[] words) {
        List<Object> arguments = new ArrayList<>();
        int used = 0;
        for (Class<?> wanted : callee.getParameterTypes()) {
            String word = used < words.length ? words[used] : "";
            if (wanted == int.class || wanted == Integer.class) {
                arguments.add(word.matches("-?\\d{1,9}") ? Integer.parseInt(word) : 0);
                used++;
            } else if (wanted == boolean.class || wanted == Boolean.class) {
                arguments.add(!word.equals("0") && !word.equals("false"));
                used++;
            } else if (wanted == String.class) {
                arguments.add(Reply.unescaped(word));
                used++;
            } else if (wanted == cellType && hasCells()) {
                arguments.add(grid()[0][0]);
            } else if (wanted == String[].class) {
                arguments.add(
                    java.util.Arrays.stream(words, Math.min(used, words.length), words.length)
                        .map(Reply::unescaped)
                        .toArray(String[] ::new));
            } else if (gridField != null && wanted == gridField.getType()) {
                arguments.add(grid());
            } else {
                arguments.add(wanted == type ? object : Array.get(Array.newInstance(wanted, 1), 0));
            }
        }
        return arguments.toArray();
    }

    private Object[][] grid() {
        return gridField == null ? null : (Object[][]) valueOf(gridField, object);
    }

    boolean isCell(Object item) {
        return cellType != null && cellType.isInstance(item);
    }

    boolean hasCells() {
        Object[][] grid = grid();
        if (grid == null || grid.length == 0) {
            return false;
        }
        for (Object[] row : grid) {
            if (row == null || row.length == 0 || row.length != grid[0].length) {
                return false;
            }
        }
        return grid[grid.length / 2][grid[0].length / 2] != null;
    }

    Map<Object, int[]> places() {
        Map<Object, int[]> places = new IdentityHashMap<>();
        Object[][] grid = hasCells() ? grid() : new Object[0][];
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[row].length; col++) {
                places.put(grid[row][col], new int[] {row, col});
            }
        }
        places.remove(null);
        return places;
    }

    String state() {
        if (!hasCells()) {
            return "0 0 ";
        }
        Object[][] grid = grid();
        StringBuilder state = new StringBuilder(grid.length + " " + grid[0].length + " ");
        for (Object[] row : grid) {
            for (Object cell : row) {
                int bits = 0;
                for (int bit = 0; bit < flags.length; bit++) {
                    bits |= flags[bit] != null && Boolean.TRUE.equals(valueOf(flags[bit], cell))
                        ? 1 << bit
                        : 0;
                }
                state.append((char) ('0' + bits));
            }
        }
        return state.toString();
    }

    /** Sets the cells' fields. Does nothing unless the state has the grid's size. */
    void setState(String state) {
        Object[][] grid = grid();
        if (state.isEmpty() || !hasCells()
            || !state.startsWith(grid.length + " " + grid[0].length + " ")) {
            return;
        }
        int at = state.lastIndexOf(' ');
        for (Object[] row : grid) {
            for (Object cell : row) {
                int bits = state.charAt(++at) - '0';
                for (int bit = 0; bit < flags.length && cell != null; bit++) {
                    try {
                        if (flags[bit] != null) {
                            flags[bit].setBoolean(cell, (bits >> bit & 1) != 0);
                        }
                    } catch (IllegalAccessException impossible) {
                        throw new IllegalStateException(impossible);
                    }
                }
            }
        }
    }

    void describe(Reply reply) {
        reply.line("state").add(state());
        for (Field field : fieldsOf(type)) {
            Object value = valueOf(field, object);
            if (value instanceof Integer) {
                reply.line("number").add(field.getName()).add((Integer) value);
            } else if (value instanceof int[] && ((int[]) value).length == 2) {
                reply.line("number").add(field.getName() + "[0]").add(((int[]) value)[0]);
                reply.line("number").add(field.getName() + "[1]").add(((int[]) value)[1]);
            }
        }
        for (int at = 0; at < madeWith.length; at++) {
            if (madeWith[at] instanceof Integer) {
                reply.line("number").add("<" + at + ">").add((Integer) madeWith[at]);
            }
        }
        if (hasCells() && Component.class.isAssignableFrom(cellType)) {
            describeColours(reply.line("colours"), false);
            // A cell with more fields than its row, column and walls may use them to paint itself.
            if (cellFields > 6) {
                describeColours(reply.line("centres"), true);
            }
        }
    }

    private void describeColours(Reply reply, boolean asPainted) {
        BufferedImage image =
            asPainted ? new BufferedImage(15, 15, BufferedImage.TYPE_INT_RGB) : null;
        for (Object[] row : grid()) {
            for (Object cell : row) {
                Color colour = cell == null ? null : ((Component) cell).getBackground();
                colour = colour == null ? Color.WHITE : colour;
                reply.add((asPainted ? centreOf((Component) cell, colour, image) : colour.getRGB())
                    & 0xFFFFFF);
            }
        }
    }

    private static int centreOf(Component cell, Color background, BufferedImage image) {
        Graphics graphics = image.getGraphics();
        graphics.setColor(background);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        try {
            cell.setSize(image.getWidth(), image.getHeight());
            cell.paint(graphics);
        } catch (RuntimeException | Error unpaintable) {
            return background.getRGB();
        }
        return image.getRGB(image.getWidth() / 2, image.getHeight() / 2);
    }
}
