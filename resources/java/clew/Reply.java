package clew;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The lines that go back to Clew. */
public final class Reply {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final StringBuilder text = new StringBuilder();

    Reply() {}

    public Reply line(String word) {
        text.append('\n').append(word);
        return this;
    }

    public Reply add(int number) {
        text.append('\t').append(number);
        return this;
    }

    public Reply add(String field) {
        text.append('\t').append(field.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\t", "\\t")
                .replace("\r", ""));
        return this;
    }

    void done() throws IOException {
        out.write(text.append("\ndone\n").toString().getBytes(StandardCharsets.UTF_8));
        text.setLength(0);
    }

    public static String unescaped(String field) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < field.length(); at++) {
            char letter = field.charAt(at);
            if (letter == '\\') {
                letter = field.charAt(++at);
                letter = letter == 'n' ? '\n' : letter == 't' ? '\t' : letter;
            }
            plain.append(letter);
        }
        return plain.toString();
    }
}
