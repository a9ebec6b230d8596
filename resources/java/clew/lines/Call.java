package clew.lines;

import java.util.ArrayList;
import java.util.List;

/**
 * One call of a student's method. The added code keeps it in a variable, and tells it what happens.
 * A method that gets a value returns it unchanged.
 */
public final class Call {
    static final int DEEPEST = 1 << 24;

    private static final ThreadLocal<Call> TOP = new ThreadLocal<>();

    final Call caller = TOP.get();
    final int depth = caller == null ? 0 : caller.depth + 1;
    final Site method;
    /** `this`, or the class of a static method, or null. */
    final Object owner;
    final Object[] arguments;
    Site site;
    Object[] locals;
    int line = -1;
    /** The tape that holds its latest line, if one does. */
    Tape writtenTo;
    /** The call with which a watched recursion began. */
    Call outermost;
    private final List<String> operands = new ArrayList<>();

    private Call(int number, Object owner, Object[] arguments) {
        this.owner = owner;
        this.arguments = arguments;
        method = Site.ALL.get(number);
        site = method;
        locals = arguments;
    }

    static Call begin(int number, boolean recurses, Object owner, Object[] arguments) {
        Call call = new Call(number, owner, arguments);
        Tape tape = Tape.current;
        if (recurses && tape != null) {
            Call outer = call.caller;
            while (outer != null && outer.method != call.method) {
                outer = outer.caller;
            }
            call.outermost = outer == null || outer.outermost == null ? call : outer.outermost;
            tape.recurse("in", call, call.caller == null ? call : call.caller);
        }
        TOP.set(call);
        return call;
    }

    /** The method is ending with an exception, so this is not a pop. */
    public void threw() {
        outermost = null;
    }

    public void end() {
        TOP.set(caller);
        Tape tape = Tape.current;
        if (outermost != null && tape != null) {
            tape.recurse("out", this, this);
        }
    }

    public Call line(int number, Object[] values) {
        site = Site.ALL.get(number);
        locals = values;
        line = -1;
        writtenTo = null;
        operands.clear();
        Tape tape = Tape.current;
        if (tape != null) {
            tape.line(this);
        }
        return this;
    }

    /** Records a turn of a loop. On the first turn, the loop's line is already recorded. */
    public void turn(int number, Object[] values) {
        if (site.number != number) {
            line(number, values);
        }
    }

    public boolean part(int index, boolean outcome) {
        if (writtenTo != null && index < site.parts.size()) {
            writtenTo.part(line, index, outcome, operands);
            operands.clear();
        }
        return outcome;
    }

    public <T> T operand(int text, T value) {
        if (writtenTo != null) {
            operands.add(writtenTo.variable(Site.TEXTS.get(text), value));
        }
        return value;
    }

    public int operandInt(int text, int value) {
        return operand(text, value);
    }

    public char operandChar(int text, char value) {
        return operand(text, value);
    }

    public boolean operandBoolean(int text, boolean value) {
        return operand(text, value);
    }

    public double operandDouble(int text, double value) {
        return operand(text, value);
    }

    public <T> T change(String word, int text, Object container, T entry) {
        Tape tape = Tape.current;
        if (tape != null && word.equals("allIn") && entry instanceof java.util.Collection<?>) {
            ((java.util.Collection<?>) entry).forEach(one -> change("in", text, container, one));
        } else if (tape != null) {
            tape.change(word, this, container, Site.TEXTS.get(text), entry);
        }
        return entry;
    }

    public int changeInt(String word, int text, Object container, int entry) {
        return change(word, text, container, entry);
    }
}
