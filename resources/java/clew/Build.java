package clew;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
 * A lab, compiled in memory: first as it stands, for its errors and its types, and then with calls
 * to the Probe. A site is a file's number and a line in one int.
 */
final class Build {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn",
            "-Xlint:none", "-XDstringConcat=inline", "-classpath", ".", "-implicit:none");

    final String mainName;
    /** Cells and containers. What happens in them is put down to the line that called them. */
    final Set<String> supportClasses = new HashSet<>();
    boolean hasStaticState;

    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final JavaFileManager files = new InMemory();
    private Class<?> mainClass;

    Build(List<String> sources, String mainName, Reply reply) throws IOException {
        this.mainName = mainName;
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask plain = task(sources, found);
        Iterable<? extends CompilationUnitTree> units = plain.parse();
        if (tell(found, "error", reply)) {
            return;
        }
        plain.analyze();
        if (tell(found, "error", reply)) {
            return;
        }
        List<String> probed = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            int file = probed.size();
            probed.add(new Rewriter(this, plain, unit, file, reply).rewrite(sources.get(file)));
        }
        task(probed, found).call();
        tell(found, "unobservable", reply);
    }

    static int site(int file, long line) {
        return file << 20 | (int) Math.max(line, 0);
    }

    /** The site of a line in one of the lab's files, or 0 for any other file. */
    static int site(String fileName, long line) {
        return fileName != null && fileName.matches("/?\\d+\\.java")
                ? site(Integer.parseInt(fileName.replaceAll("\\D", "")), line)
                : 0;
    }

    /** Static fields must begin each maze as they begin the program. */
    Class<?> freshMainClass() {
        if (mainClass == null || hasStaticState) {
            try {
                mainClass = new Loader().loadClass(mainName);
            } catch (ClassNotFoundException missing) {
                throw new IllegalStateException(missing);
            }
        }
        return mainClass;
    }

    private JavacTask task(List<String> sources, DiagnosticCollector<JavaFileObject> found) {
        List<JavaFileObject> units = new ArrayList<>();
        for (String source : sources) {
            units.add(new Source(units.size(), source));
        }
        return (JavacTask) COMPILER.getTask(null, files, found, OPTIONS, null, units);
    }

    private static boolean tell(
            DiagnosticCollector<JavaFileObject> found, String word, Reply reply) {
        for (Diagnostic<? extends JavaFileObject> one : found.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR) {
                String file = one.getSource() == null ? null : one.getSource().getName();
                reply.line(word)
                        .add(site(file, one.getLineNumber()))
                        .add(one.getMessage(Locale.ROOT));
                return true;
            }
        }
        return false;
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
            super(COMPILER.getStandardFileManager(null, Locale.ROOT, null));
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
