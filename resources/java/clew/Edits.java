package clew;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Changes to a text. Those at one place are applied in the order in which they were made. */
public final class Edits {
    private final List<Edit> edits = new ArrayList<>();

    public Edits() {}

    private static final class Edit implements Comparable<Edit> {
        final int from;
        final int to;
        final StringBuilder text;

        Edit(int from, int to, String text) {
            this.from = from;
            this.to = to;
            this.text = new StringBuilder(text);
        }

        @Override
        public int compareTo(Edit other) {
            return Integer.compare(from, other.from);
        }
    }

    /** The caller may append to the returned text later. */
    public StringBuilder insert(int place, String text) {
        return replace(place, place, text);
    }

    /** The same, but ahead of every other edit at that place. */
    public StringBuilder insertFirst(int place) {
        edits.add(0, new Edit(place, place, ""));
        return edits.get(0).text;
    }

    /** The line breaks in what is replaced are kept. */
    public StringBuilder replace(int from, int to, String text) {
        edits.add(new Edit(from, to, text));
        return edits.get(edits.size() - 1).text;
    }

    public String appliedTo(String source) {
        Collections.sort(edits);
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            result.append(source, done, edit.from).append(edit.text);
            for (done = edit.from; done < edit.to; done++) {
                result.append(source.charAt(done) == '\n' ? "\n" : "");
            }
        }
        return result.append(source, done, source.length()).toString();
    }
}
