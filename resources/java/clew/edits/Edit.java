package clew.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One small change to a file, and how to switch it on in a program that holds many others. */
final class Edit {
    /** Text that replaces the characters from one position up to another. */
    static final class Splice {
        final int from;
        final int to;
        final String text;

        Splice(int from, int to, String text) {
            this.from = from;
            this.to = to;
            this.text = text;
        }
    }

    /**
     * The expression or statement that an edit replaces. If it is empty, a gap between statements.
     */
    static final class Host {
        final int from;
        final int to;
        final boolean isExpression;
        /** It is the whole body of an if or a loop, without braces. */
        boolean isBody;
        int number;

        Host(int from, int to, boolean isExpression) {
            this.from = from;
            this.to = to;
            this.isExpression = isExpression;
        }
    }

    final Source source;
    /** Higher for a less likely mistake. One wrong word costs 10. */
    final int cost;
    /** The position of the line that is to blame. */
    final int position;
    /** What to look at, without the answer. */
    final String hint;
    final List<Splice> splices = new ArrayList<>();
    /** The code that replaces each host while this edit is switched on. */
    final Map<Host, String> versions = new LinkedHashMap<>();
    int number;
    boolean isDropped;

    Edit(Source source, int cost, int position, String hint) {
        this.source = source;
        this.cost = cost + source.extraCost;
        this.position = position;
        this.hint = hint;
        source.edits.add(this);
    }

    Edit splice(int from, int to, String text) {
        splices.add(new Splice(from, to, text));
        splices.sort(Comparator.comparingInt(one -> one.from));
        return this;
    }

    Edit version(Host host, String text) {
        versions.put(host, text);
        return this;
    }

    /** A part of a text, with the splices that lie in it. */
    String appliedTo(String text, int from, int to) {
        StringBuilder result = new StringBuilder();
        for (Splice splice : splices) {
            if (splice.from >= from && splice.to <= to) {
                result.append(text, from, splice.from).append(splice.text);
                text.substring(splice.from, splice.to)
                    .chars()
                    .filter(letter -> letter == '\n')
                    .forEach(letter -> result.append('\n'));
                from = splice.to;
            }
        }
        return result.append(text, from, to).toString();
    }

    int size() {
        return versions.values().stream().mapToInt(text -> text.length() + 12).sum();
    }
}
