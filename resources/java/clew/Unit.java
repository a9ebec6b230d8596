package clew;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** One file that javac has analysed, and what the names in it stand for. */
public final class Unit {
    /** The names, in small letters, of the methods that put an item in a stack or a queue. */
    public static final Set<String> PUTS = Set.of("push", "add", "addall", "addfirst", "addlast",
        "addelement", "offer", "offerfirst", "offerlast", "enqueue", "insert", "append", "put");
    public static final Set<String> TAKES = Set.of("pop", "remove", "removefirst", "removelast",
        "poll", "pollfirst", "polllast", "dequeue", "take");
    public static final Set<String> LOOKS = Set.of("peek", "peekfirst", "peeklast", "top", "front",
        "get", "getfirst", "getlast", "element", "elementat", "firstelement", "lastelement");

    public final JavacTask task;
    public final Trees trees;
    public final CompilationUnitTree tree;
    public final int file;
    public final String text;
    /** The element type of the maze's array, or null. */
    TypeElement cellType;
    private final SourcePositions positions;
    private final TreePath root;
    private Map<Element, List<Integer>> uses;

    Unit(JavacTask task, CompilationUnitTree tree, int file, String text) {
        this.task = task;
        this.tree = tree;
        this.file = file;
        this.text = text;
        trees = Trees.instance(task);
        positions = trees.getSourcePositions();
        root = new TreePath(tree);
    }

    public Element elementOf(Tree part) {
        return trees.getElement(new TreePath(root, part));
    }

    public TypeMirror typeOf(Tree part) {
        return trees.getTypeMirror(new TreePath(root, part));
    }

    public int start(Tree part) {
        return (int) positions.getStartPosition(tree, part);
    }

    /** Negative for code that the compiler added. */
    public int end(Tree part) {
        return (int) positions.getEndPosition(tree, part);
    }

    public String textOf(Tree part) {
        return text.substring(start(part), end(part));
    }

    /** The file's number and the line of a position, in one int. */
    public int site(int position) {
        return Build.site(file, tree.getLineMap().getLineNumber(position));
    }

    /** The positions at which this file names a variable or a method, apart from declaring it. */
    public List<Integer> usesOf(Element element) {
        if (uses == null) {
            uses = new HashMap<>();
            new TreeScanner<Void, Void>() {
                @Override
                public Void scan(Tree part, Void unused) {
                    if (part instanceof IdentifierTree || part instanceof MemberSelectTree) {
                        uses.computeIfAbsent(elementOf(part), any -> new ArrayList<>())
                            .add(start(part));
                    }
                    return super.scan(part, null);
                }
            }.scan(tree, null);
        }
        return uses.getOrDefault(element, List.of());
    }

    /** Whether a loop only uses up time. It is never run, so a pass must leave it alone. */
    public boolean isPause(Tree loop, Tree condition) {
        return new Pauses(this).isPause(loop, condition);
    }

    public TypeElement cellType() {
        return cellType;
    }

    public boolean isCell(Element type) {
        return type != null && type.equals(cellType);
    }

    /**
     * Whether this is a cell or a container class. Events in one are blamed on the calling line.
     */
    public boolean isSupport(TypeElement type) {
        return isCell(type) || declares(type, PUTS) && declares(type, TAKES);
    }

    public boolean isA(Element type, String ancestor) {
        TypeMirror wanted = task.getElements().getTypeElement(ancestor).asType();
        return task.getTypes().isSubtype(
            task.getTypes().erasure(type.asType()), task.getTypes().erasure(wanted));
    }

    /** The expression before the dot. Null if there is none, or if it is "super". */
    public static Tree receiverOf(Tree member) {
        Tree receiver =
            member instanceof MemberSelectTree ? ((MemberSelectTree) member).getExpression() : null;
        return receiver == null || receiver.toString().matches("(.*\\.)?super") ? null : receiver;
    }

    /** The condition of an if or a loop, or null. */
    public static Tree testOf(Tree tree) {
        return tree instanceof IfTree         ? ((IfTree) tree).getCondition()
            : tree instanceof WhileLoopTree   ? ((WhileLoopTree) tree).getCondition()
            : tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getCondition()
            : tree instanceof ForLoopTree     ? ((ForLoopTree) tree).getCondition()
                                              : null;
    }

    /** An expression without the parentheses around it. */
    public static Tree unwrapped(Tree tree) {
        while (tree instanceof ParenthesizedTree) {
            tree = ((ParenthesizedTree) tree).getExpression();
        }
        return tree;
    }

    static boolean declares(TypeElement type, Set<String> methods) {
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind() == ElementKind.METHOD && methods.contains(nameOf(member))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    /** The element's name in lower case. */
    public static String nameOf(Element element) {
        return element.getSimpleName().toString().toLowerCase(Locale.ROOT);
    }
}
