package clew;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Puts the StandIns into a source file, so that a run is quick, and the same every time. */
abstract class Replacer extends TreeScanner<Void, Void> {
    static final String PROBE = "clew$.Probe.";

    /** Each row is a method of StandIns, a class, and the methods of it that are replaced. */
    private static final String[] CALL_TABLE = {"sleep java.lang.Thread sleep",
        "sleep java.util.concurrent.TimeUnit sleep", "sleep java.lang.Object wait",
        "join java.lang.Thread join", "exit java.lang.System exit",
        "exit java.lang.Runtime exit halt", "millis java.lang.System currentTimeMillis",
        "nanos java.lang.System nanoTime", "console java.lang.System console",
        "random java.lang.Math random", "random java.lang.StrictMath random",
        "dice java.util.concurrent.ThreadLocalRandom current",
        "dice java.util.random.RandomGenerator getDefault of",
        "later javax.swing.SwingUtilities invokeLater", "later java.awt.EventQueue invokeLater",
        "now javax.swing.SwingUtilities invokeAndWait", "now java.awt.EventQueue invokeAndWait",
        "later java.util.concurrent.Executor execute",
        "startThread java.lang.Thread startVirtualThread",
        "startThread java.lang.Thread.Builder start",
        "runAsync java.util.concurrent.CompletableFuture runAsync",
        "pool java.util.concurrent.Executors newSingleThreadExecutor newFixedThreadPool"
            + " newCachedThreadPool newSingleThreadScheduledExecutor newScheduledThreadPool"
            + " newWorkStealingPool newThreadPerTaskExecutor newVirtualThreadPerTaskExecutor",
        "schedule java.util.Timer schedule scheduleAtFixedRate", "cancel java.util.Timer cancel",
        "cancel java.util.TimerTask cancel", "dialog javax.swing.JOptionPane showMessageDialog",
        "input javax.swing.JOptionPane showInputDialog",
        "graphics javax.swing.JComponent getGraphics"};
    private static final Map<String, String> CALLS = new HashMap<>();
    /** The methods whose stand-in takes the receiver. */
    private static final Map<String, String> TASKS =
        Map.of("java.lang.Thread.start", "later", "javax.swing.SwingWorker.execute", "later",
            "javax.swing.Timer.start", "startTimer", "javax.swing.Timer.stop", "stopTimer");
    private static final Map<String, String> TYPES =
        Map.of("java.util.concurrent.ThreadLocalRandom", "clew.Dice", "java.security.SecureRandom",
            "clew.Dice", "java.io.Console", "clew.Console", "javax.swing.JFrame", "clew.Window");
    /**
     * Classes whose no-argument constructor uses the system's seed or time, and the replacement.
     */
    private static final Map<String, String> SEEDED = Map.of("java.util.Random", "seed",
        "java.util.SplittableRandom", "seed", "java.util.Date", "millis");
    private static final Set<String> WINDOWS =
        Set.of("javax.swing.JFrame", "java.awt.Frame", "java.awt.Window");

    static {
        for (String row : CALL_TABLE) {
            String[] words = row.split(" ");
            for (int at = 2; at < words.length; at++) {
                CALLS.put(words[1] + "." + words[at], words[0]);
            }
        }
    }

    final Unit unit;
    final Edits edits = new Edits();
    private final boolean replacesWindows;

    Replacer(Unit unit, boolean replacesWindows) {
        this.unit = unit;
        this.replacesWindows = replacesWindows;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        super.visitClass(tree, null);
        TypeElement type = (TypeElement) elementOf(tree);
        String parent = type.getSuperclass().toString();
        if (end(tree) <= 0 || unit.text.charAt(end(tree) - 1) != '}') {
            return null;
        }
        // Loading a look and feel takes longer than all the mazes together.
        if (parent.equals("javax.swing.JPanel") && !Unit.declares(type, Set.of("updateui"))) {
            edits.insert(
                end(tree) - 1, "public void updateUI() { " + PROBE + "setUpPanel(this); }");
        }
        if (type.getKind() == ElementKind.CLASS && !Unit.declares(type, Set.of("hashcode"))
            && parent.matches("java\\.lang\\.Object|java\\.awt\\.Canvas|javax\\.swing\\.J\\w+")) {
            edits.insert(end(tree) - 1,
                "private int clew$hash; public int hashCode() { return clew$hash != 0 ? clew$hash"
                    + " : (clew$hash = " + PROBE + "hash()); }");
        }
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        replacesType(tree);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        // Static members still come from the original class, even if the type is replaced.
        boolean isStatic = elementOf(tree.getExpression()) instanceof TypeElement;
        return replacesType(tree) || isStatic ? null : super.visitMemberSelect(tree, null);
    }

    private boolean replacesType(Tree name) {
        Element type = elementOf(name);
        String standIn = type instanceof TypeElement ? TYPES.get(type.toString()) : null;
        if (standIn == null || end(name) <= start(name) || start(name) < 0
            || !replacesWindows && WINDOWS.contains(type.toString())) {
            return false;
        }
        edits.replace(start(name), end(name), standIn);
        return true;
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        Element method = elementOf(tree);
        if (method != null
            && (method.getEnclosingElement() + "." + tree.getName()).endsWith("Math.random")) {
            edits.replace(start(tree), end(tree), "clew$.Probe::random");
            return null;
        }
        return super.visitMemberReference(tree, null);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        TypeMirror type = unit.typeOf(tree);
        String name = unit.task.getTypes().erasure(type).toString();
        if (tree.getArguments().isEmpty() && tree.getClassBody() == null
            && SEEDED.containsKey(name)) {
            edits.insert(end(tree) - 1, PROBE + SEEDED.get(name) + "()");
        } else if (name.matches("java\\.util\\.Hash(Set|Map)") && hasKeysOfNoOrder(type)) {
            String written = unit.textOf(tree.getIdentifier()).replaceFirst("(?s)<.*", "");
            int from = start(tree.getIdentifier());
            edits.replace(from, from + written.length(), name.replace("Hash", "LinkedHash"));
        }
        return super.visitNewClass(tree, null);
    }

    /** An array's hash code, and an enum's, differ from run to run, and cannot be replaced. */
    private boolean hasKeysOfNoOrder(TypeMirror table) {
        for (TypeMirror key : ((DeclaredType) table).getTypeArguments()) {
            Element named = unit.task.getTypes().asElement(key);
            return key.getKind() == TypeKind.ARRAY
                || named != null && named.getKind() == ElementKind.ENUM;
        }
        return false;
    }

    /**
     * Replaces a call with its stand-in, if it has one. If so, its children are scanned here too.
     */
    boolean replaces(MethodInvocationTree tree, ExecutableElement called) {
        Tree select = tree.getMethodSelect();
        String owner = called.getEnclosingElement().toString();
        String name = owner + "." + called.getSimpleName();
        String standIn = CALLS.get(name);
        if (name.equals("java.util.Collections.shuffle") && tree.getArguments().size() == 1) {
            standIn = "shuffle";
        } else if (replacesWindows && WINDOWS.contains(owner)
            && called.getKind() == ElementKind.METHOD
            && called.getReturnType().getKind() == TypeKind.VOID) {
            standIn = "ignore";
        }
        if (standIn != null) {
            edits.replace(start(select), end(select), PROBE + standIn);
            scan(tree.getArguments(), null);
        } else if (TASKS.containsKey(name) && Unit.receiverOf(select) != null) {
            wrap(Unit.receiverOf(select), PROBE + TASKS.get(name) + "(", "");
            edits.replace(end(Unit.receiverOf(select)), end(tree), ")");
        } else if (TASKS.containsKey(name) && select instanceof IdentifierTree) {
            edits.replace(start(tree), end(tree), PROBE + TASKS.get(name) + "(this)");
        } else if (name.matches("java\\.util\\.(Set|Map)\\.of(Entries)?")) {
            edits.insert(start(tree), PROBE + "ordered(");
            scan(tree.getArguments(), null);
            edits.insert(end(tree), ")");
        } else {
            return false;
        }
        return true;
    }

    void wrap(Tree tree, String before, String after) {
        edits.insert(start(tree), before);
        scan(tree, null);
        edits.insert(end(tree), after);
    }

    Element elementOf(Tree tree) {
        return unit.elementOf(tree);
    }

    int start(Tree tree) {
        return unit.start(tree);
    }

    int end(Tree tree) {
        return unit.end(tree);
    }
}
