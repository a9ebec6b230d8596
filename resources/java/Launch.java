import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles the server, whose files are the arguments, and runs it in this same JVM. The compiler is
 * then already loaded, and so faster, for the student's files.
 */
public final class Launch {
    private Launch() {}

    public static void main(String[] files) throws Exception {
        List<String> words = new ArrayList<>(List.of("-proc:none", "-XDstringConcat=inline"));
        words.addAll(List.of(files));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(files)) != 0) {
            System.exit(1);
        }
        URL[] here = {new File("..").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(here)) {
            loader.loadClass("clew.Server")
                .getMethod("main", String[].class)
                .invoke(null, (Object) files);
        }
    }
}
