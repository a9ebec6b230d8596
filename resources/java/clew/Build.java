package clew;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A program, compiled in memory: first unchanged, for its errors and its types, and then with calls
 * to the Probe. A site is a file's number and a line in one int.
 */
public final class Build {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    /** Where the server's own classes are. The lab runs in a folder inside it. */
    private static final String HOME = "..";

    private static final JavaFileManager FILES =
        COMPILER.getStandardFileManager(null, Locale.ROOT, null);
    private static final List<String> OPTIONS =
        List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline",
            "-classpath", HOME, "-sourcepath", "", "-implicit:none", "-Xmaxerrs", "10000");

    /** The names of the classes for which Unit.isSupport() holds. */
    final Set<String> supportClasses = new HashSet<>();
    final List<String> flagNames = new ArrayList<>();
    /** The method that was run and the loop's site, for each run that was ended as endless. */
    final Set<String> endlessLoops = new HashSet<>();
    final String subjectName;
    final Pass pass;
    String gridName = "";
    boolean hasStaticState;
    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private DiagnosticCollector<JavaFileObject> found;
    private ClassLoader loader;

    /** The pass may be null. */
    Build(String subjectName, Pass pass) {
        this.subjectName = subjectName;
        this.pass = pass;
    }

    /** Replies "error" if the sources fail to compile, or "unobservable" if Clew's copy fails. */
    void compile(List<String> sources, String[] passArguments, Reply reply) throws IOException {
        List<Unit> units = analysed(sources);
        if (tell("error", reply)) {
            return;
        }
        Facts facts = new Facts(units, subjectName);
        facts.describe(reply);
        if (pass != null) {
            List<Unit> plain = units;
            pass.prepare(passArguments, plain);
            do {
                units = analysed(plain.stream().map(pass::rewrite).collect(Collectors.toList()));
                errors().forEach(one -> pass.noteError(siteOf(one) >> 20, (int) one.getPosition()));
            } while (!errors().isEmpty()
                && pass.retry(errors().stream().map(Build::siteOf).collect(Collectors.toList())));
            if (tell("unobservable", reply)) {
                return;
            }
            pass.describe(reply);
            facts = new Facts(units, subjectName);
        }
        gridName = facts.grid == null ? "" : facts.grid.getSimpleName().toString();
        facts.flags.forEach(flag -> flagNames.add(flag.getSimpleName().toString()));
        // The stand-in for a window cannot do all that a JFrame can.
        for (boolean replacesWindows : new boolean[] {true, false}) {
            List<String> probed = new ArrayList<>();
            for (Unit unit : units) {
                probed.add(new Rewriter(this, facts, unit, replacesWindows).rewrite());
            }
            task(withRuntime(probed)).call();
            if (errors().isEmpty()) {
                return;
            }
        }
        tell("unobservable", reply);
    }

    static void outline(List<String> sources, Reply reply) throws IOException {
        for (CompilationUnitTree file : new Build("", null).task(sources).parse()) {
            Outline.describe(file, reply);
        }
    }

    private List<Unit> analysed(List<String> sources) throws IOException {
        JavacTask task = task(pass == null ? sources : withRuntime(sources));
        Iterator<? extends CompilationUnitTree> files = task.parse().iterator();
        if (errors().isEmpty()) {
            task.analyze();
        }
        List<Unit> units = new ArrayList<>();
        for (String source : sources) {
            units.add(new Unit(task, files.next(), units.size(), source));
        }
        return units;
    }

    /** Added code cannot say "clew.Probe", since a student's variable may be called clew. */
    private List<String> withRuntime(List<String> sources) {
        List<String> all = new ArrayList<>(sources);
        all.add("package clew$; public class Probe extends clew.Probe {}"
            + (pass == null ? ""
                            : "public class Pass extends " + pass.getClass().getName() + "{}"));
        return all;
    }

    /** Creates a pass. On first use, this compiles the sources in the pass's folder. */
    static Pass passNamed(String name) throws ReflectiveOperationException {
        File folder = new File(HOME, name.substring(0, name.lastIndexOf('.')).replace('.', '/'));
        if (!new File(HOME, name.replace('.', '/') + ".class").exists()) {
            List<String> words = new ArrayList<>(OPTIONS);
            for (File file : folder.listFiles((any, one) -> one.endsWith(".java"))) {
                words.add(file.getPath());
            }
            COMPILER.run(
                null, null, new FileOutputStream(FileDescriptor.err), words.toArray(new String[0]));
        }
        return (Pass) Class.forName(name).getConstructor().newInstance();
    }

    public static int site(int file, long line) {
        return file << 20 | (int) Math.max(line, 0);
    }

    /** The site of a line in one of the lab's files, or 0 for any other file. */
    static int site(String fileName, long line) {
        return fileName != null && fileName.matches("/?\\d+\\.java")
            ? site(Integer.parseInt(fileName.replaceAll("\\D", "")), line)
            : 0;
    }

    /** Static fields must be reset for each maze, so a program with any gets a new class loader. */
    ClassLoader freshLoader() {
        loader = loader == null || hasStaticState ? new Loader() : loader;
        return loader;
    }

    private JavacTask task(List<String> sources) {
        List<JavaFileObject> units = new ArrayList<>();
        for (String source : sources) {
            units.add(new Source(units.size(), source));
        }
        found = new DiagnosticCollector<>();
        return (JavacTask) COMPILER.getTask(null, new InMemory(), found, OPTIONS, null, units);
    }

    private List<Diagnostic<? extends JavaFileObject>> errors() {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(found.getDiagnostics());
        errors.removeIf(one -> one.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    private static int siteOf(Diagnostic<? extends JavaFileObject> error) {
        return site(
            error.getSource() == null ? null : error.getSource().getName(), error.getLineNumber());
    }

    private boolean tell(String word, Reply reply) {
        for (Diagnostic<? extends JavaFileObject> one : errors()) {
            reply.line(word).add(siteOf(one)).add(one.getMessage(Locale.ROOT)).add(one.getCode());
        }
        return !errors().isEmpty();
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(int number, String text) {
            super(URI.create("lab:///" + number + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** A course's site renames files, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String name, Kind ofKind) {
            return !name.endsWith("-info");
        }
    }

    private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory() {
            super(FILES);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
            Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("lab:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    classes.put(name, new ByteArrayOutputStream());
                    return classes.get(name);
                }
            };
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Probe.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!classes.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = classes.get(name).toByteArray();
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
