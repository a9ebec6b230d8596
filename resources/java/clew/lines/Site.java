package clew.lines;

import java.util.ArrayList;
import java.util.List;

/** A statement, with what the pass knew of it. The added code names it by its number. */
final class Site {
    /** The sites of the program that was rewritten last. */
    static final List<Site> ALL = new ArrayList<>();
    /** The operands and containers that the added code names, as they were written. */
    static final List<String> TEXTS = new ArrayList<>();

    final int number = ALL.size();
    final int file;
    final int line;
    final String function;
    final List<String> locals;
    final List<String> parts = new ArrayList<>();

    Site(int file, int line, String function, List<String> locals) {
        this.file = file;
        this.line = line;
        this.function = function;
        this.locals = List.copyOf(locals);
    }
}
