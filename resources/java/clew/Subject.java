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
import java.util.Locale;
import java.util.Map;

/**
 * The lab's object and its grid of cells, reached by reflection. A state is "ROWS COLS FLAGS", with
 * a character for each cell: '0' plus its flags.
 */
final class Subject {
    /** The names that the fields for the flags 1, 2, 4, 8 and 16 may have in them. */
    private static final String[][] FLAG_NAMES = {{"north", "topwall"}, {"south", "bottom"},
            {"east", "right"}, {"west", "leftwall"}, {"visit"}};

    final Class<?> type;
    Object object;
    /** What a constructor of four ints was last given, or null. */
    int[] sizeAndEnds;

    private Field gridField;
    private Class<?> cellType;
    private final Field[] flags = new Field[FLAG_NAMES.length];
    private int cellFields;

    Subject(Class<?> type) {
        this.type = type;
        for (Field field : fieldsOf(type)) {
            Class<?> row = field.getType().getComponentType();
            Class<?> cell = row == null ? null : row.getComponentType();
            if (cell != null && cell.getClassLoader() == type.getClassLoader()
                    && (gridField == null || field.getName().equals("maze"))) {
                gridField = field;
                cellType = cell;
            }
        }
        for (Field field : fieldsOf(cellType)) {
            cellFields += isStatic(field) ? 0 : 1;
            int flag = field.getType() == boolean.class ? flagNamed(field.getName()) : 0;
            if (flag != 0 && flags[Integer.numberOfTrailingZeros(flag)] == null) {
                flags[Integer.numberOfTrailingZeros(flag)] = field;
            }
        }
    }

    static int flagNamed(String field) {
        String lower = field.toLowerCase(Locale.ROOT);
        for (int bit = 0; bit < FLAG_NAMES.length; bit++) {
            for (String name : FLAG_NAMES[bit]) {
                if (lower.contains(name)) {
                    return 1 << bit;
                }
            }
        }
        return 0;
    }

    /** Those that can be read, up to the first ancestor that is part of Java. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> at = type; at != null; at = at.getSuperclass()) {
            boolean isJavas = at.getClassLoader() == null;
            if (isJavas && at != type) {
                break;
            }
            for (Field field : isJavas ? at.getFields() : at.getDeclaredFields()) {
                if (!field.isSynthetic() && field.trySetAccessible()) {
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

    void construct(int[] numbers) throws ReflectiveOperationException {
        Constructor<?> constructor = closest(List.of(type.getDeclaredConstructors()), numbers);
        object = constructor.newInstance(argumentsFor(constructor, numbers));
    }

    void call(String name, int[] numbers) throws ReflectiveOperationException {
        List<Method> named = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                named.add(method);
            }
        }
        Method method = closest(named, numbers);
        if (object == null && !Modifier.isStatic(method.getModifiers())) {
            construct(numbers);
        }
        Object result = method.invoke(object, argumentsFor(method, numbers));
        if (method.getReturnType() == type) {
            object = result;
        } else if (result instanceof String) {
            Probe.enter(name, 0);
            System.out.print((String) result);
            Probe.leave();
        }
    }

    /** The one that takes as many arguments as there are numbers, or else the fewest. */
    private static <T extends Executable> T closest(List<T> choices, int[] numbers) {
        T best = choices.get(0);
        for (T choice : choices) {
            int count = choice.getParameterCount();
            if (best.getParameterCount() != numbers.length
                    && (count == numbers.length || count < best.getParameterCount())) {
                best = choice;
            }
        }
        best.setAccessible(true);
        return best;
    }

    private Object[] argumentsFor(Executable callee, int[] numbers) {
        List<Object> arguments = new ArrayList<>();
        int used = 0;
        for (Class<?> wanted : callee.getParameterTypes()) {
            if (wanted == int.class || wanted == Integer.class) {
                arguments.add(used < numbers.length ? numbers[used++] : 0);
            } else if (wanted == boolean.class || wanted == Boolean.class) {
                arguments.add(used >= numbers.length || numbers[used++] != 0);
            } else if (wanted == cellType && hasCells()) {
                arguments.add(grid()[0][0]);
            } else if (wanted == String[].class) {
                arguments.add(new String[0]);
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

    /** Does nothing unless the state has the grid's size. */
    void lay(String state) {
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
        int known = 0;
        for (int bit = 0; bit < flags.length; bit++) {
            known |= flags[bit] != null ? 1 << bit : 0;
        }
        reply.line("state").add(state()).add(known);
        for (Field field : fieldsOf(type)) {
            Object value = valueOf(field, object);
            if (value instanceof Integer) {
                reply.line("number").add(field.getName()).add((Integer) value);
            }
        }
        if (sizeAndEnds != null) {
            reply.line("number").add("<start>").add(sizeAndEnds[2]);
            reply.line("number").add("<end>").add(sizeAndEnds[3]);
        }
        if (hasCells() && Component.class.isAssignableFrom(cellType)) {
            describeColours(reply.line("colours"), false);
            // A cell with more than its place and its walls may paint itself by what else it holds.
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
