package clew;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Walks a file whose types are known, and knows what the names in it stand for. */
abstract class UnitScanner extends TreeScanner<Void, Void> {
    static final Set<String> PUTS = Set.of("push", "add", "addall", "addfirst", "addlast",
            "addelement", "offer", "offerfirst", "offerlast", "enqueue", "insert", "append", "put");
    static final Set<String> TAKES = Set.of("pop", "remove", "removefirst", "removelast", "poll",
            "pollfirst", "polllast", "dequeue", "take");

    /** Calls that would wait, end the JVM, need a screen, or differ from one run to the next. */
    static final Map<String, String> STAND_INS = Map.ofEntries(
            Map.entry("java.lang.Thread.sleep", "sleep"),
            Map.entry("java.util.concurrent.TimeUnit.sleep", "sleep"),
            Map.entry("java.lang.Object.wait", "sleep"), Map.entry("java.lang.Thread.join", "join"),
            Map.entry("java.lang.System.exit", "exit"), Map.entry("java.lang.Runtime.exit", "exit"),
            Map.entry("java.lang.Runtime.halt", "exit"),
            Map.entry("java.lang.System.currentTimeMillis", "millis"),
            Map.entry("java.lang.System.nanoTime", "nanos"),
            Map.entry("java.lang.Math.random", "random"),
            Map.entry("java.util.Collections.shuffle", "shuffle"),
            Map.entry("javax.swing.SwingUtilities.invokeLater", "later"),
            Map.entry("java.awt.EventQueue.invokeLater", "later"),
            Map.entry("javax.swing.SwingUtilities.invokeAndWait", "now"),
            Map.entry("java.awt.EventQueue.invokeAndWait", "now"),
            Map.entry("java.util.concurrent.Executor.execute", "later"),
            Map.entry("java.util.concurrent.CompletableFuture.runAsync", "runAsync"),
            Map.entry("java.util.concurrent.Executors.newSingleThreadExecutor", "pool"),
            Map.entry("java.util.concurrent.Executors.newFixedThreadPool", "pool"),
            Map.entry("java.util.concurrent.Executors.newCachedThreadPool", "pool"),
            Map.entry("java.util.concurrent.Executors.newSingleThreadScheduledExecutor", "pool"),
            Map.entry("java.util.concurrent.Executors.newScheduledThreadPool", "pool"),
            Map.entry("java.util.Timer.schedule", "schedule"),
            Map.entry("java.util.Timer.scheduleAtFixedRate", "schedule"),
            Map.entry("java.util.Timer.cancel", "cancel"),
            Map.entry("java.util.TimerTask.cancel", "cancel"),
            Map.entry("javax.swing.JOptionPane.showMessageDialog", "dialog"),
            Map.entry("javax.swing.JOptionPane.showInputDialog", "input"),
            Map.entry("javax.swing.JComponent.getGraphics", "graphics"));
    /** The same for methods whose stand-in takes the receiver. */
    static final Map<String, String> TASKS =
            Map.of("java.lang.Thread.start", "later", "javax.swing.SwingWorker.execute", "later",
                    "javax.swing.Timer.start", "startTimer", "javax.swing.Timer.stop", "stopTimer");

    final JavacTask task;
    final Trees trees;
    final CompilationUnitTree unit;

    private final SourcePositions positions;
    private final TreePath root;

    UnitScanner(JavacTask task, CompilationUnitTree unit) {
        this.task = task;
        this.unit = unit;
        trees = Trees.instance(task);
        positions = trees.getSourcePositions();
        root = new TreePath(unit);
    }

    static Tree receiverOf(Tree member) {
        Tree receiver = member instanceof MemberSelectTree
                ? ((MemberSelectTree) member).getExpression()
                : null;
        return receiver == null || receiver.toString().endsWith("super") ? null : receiver;
    }

    /** Whether a value can go through one of the Probe's methods and keep its type. */
    boolean isPassable(Tree value) {
        TypeKind kind = typeOf(value).getKind();
        return value.getKind() != Tree.Kind.LAMBDA_EXPRESSION
                && value.getKind() != Tree.Kind.MEMBER_REFERENCE
                && (kind == TypeKind.INT || kind == TypeKind.DECLARED || kind == TypeKind.ARRAY
                        || kind == TypeKind.TYPEVAR);
    }

    String suffixFor(Tree value) {
        return typeOf(value).getKind() == TypeKind.INT ? "Int" : "";
    }

    static boolean isSupport(TypeElement type) {
        return isCell(type) || declares(type, PUTS) && declares(type, TAKES);
    }

    static boolean isCell(Element type) {
        return nameOf(type).endsWith("cell");
    }

    static boolean declares(TypeElement type, Set<String> methods) {
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind() == ElementKind.METHOD && methods.contains(nameOf(member))) {
                return true;
            }
        }
        return false;
    }

    boolean isA(Element type, String ancestor) {
        TypeMirror wanted = task.getElements().getTypeElement(ancestor).asType();
        return task.getTypes().isSubtype(
                task.getTypes().erasure(type.asType()), task.getTypes().erasure(wanted));
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    static String nameOf(Element element) {
        return element.getSimpleName().toString().toLowerCase(Locale.ROOT);
    }

    /** The names of those with these types, between commas. */
    static String parametersOf(ExecutableElement method, Set<TypeKind> kinds) {
        return method.getParameters()
                .stream()
                .filter(parameter -> kinds.contains(parameter.asType().getKind()))
                .map(Element::getSimpleName)
                .collect(Collectors.joining(","));
    }

    Element elementOf(Tree tree) {
        return trees.getElement(new TreePath(root, tree));
    }

    TypeMirror typeOf(Tree tree) {
        return trees.getTypeMirror(new TreePath(root, tree));
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
