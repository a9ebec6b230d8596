package clew;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The student's standard streams, which cannot be closed. An instance is System.console(). */
public final class Console {
    private static byte[] typed = {};
    private static int read;
    private static boolean inputEnds;

    Console() {}

    public String readLine() {
        java.util.Scanner keyboard = new java.util.Scanner(System.in, "UTF-8");
        return keyboard.nextLine();
    }

    public String readLine(String prompt, Object... values) {
        return printf(prompt, values).readLine();
    }

    public Console printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public Console format(String format, Object... values) {
        return printf(format, values);
    }

    public java.io.Reader reader() {
        return new java.io.InputStreamReader(System.in, StandardCharsets.UTF_8);
    }

    public java.io.PrintWriter writer() {
        return new java.io.PrintWriter(System.out, true);
    }

    public void flush() {}

    static void install() {
        System.setIn(new Keyboard());
        System.setOut(new Screen(true));
        System.setErr(new Screen(false));
    }

    /** Sets the input. Unless `ends` is true, endless empty lines follow it. */
    static void type(String lines, boolean ends) {
        inputEnds = ends;
        typed = lines.getBytes(StandardCharsets.UTF_8);
        read = 0;
    }

    /** Takes the next line that was typed, if one is left. */
    static Optional<String> nextLine() {
        for (int end = read; end < typed.length; end++) {
            if (typed[end] == '\n') {
                String line = new String(typed, read, end - read, StandardCharsets.UTF_8);
                read = end + 1;
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** Gives a line at a time, as a terminal does, so that each Scanner gets its own input. */
    private static final class Keyboard extends InputStream {
        @Override
        public int read() {
            if (read == typed.length && inputEnds) {
                return -1;
            }
            if (read == typed.length) {
                Probe.run.askForMore();
                return '\n';
            }
            return typed[read++] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int from, int most) {
            int count = 0;
            while (count < most && (count == 0 || bytes[from + count - 1] != '\n')) {
                if (read == typed.length && inputEnds) {
                    return count == 0 ? -1 : count;
                }
                bytes[from + count++] = (byte) read();
            }
            return count;
        }
    }

    private static final class Screen extends PrintStream {
        private final boolean isOut;

        Screen(boolean isOut) {
            super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
            this.isOut = isOut;
        }

        @Override
        public void print(String text) {
            Probe.run.printed(String.valueOf(text), isOut);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            print(new String(bytes, from, count, StandardCharsets.UTF_8));
        }

        @Override
        public void write(int letter) {
            print(String.valueOf((char) letter));
        }

        @Override
        public void close() {}
    }
}
