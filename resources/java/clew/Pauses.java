package clew;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;

/** Detects a delay loop: it only counts, and changes nothing that the rest of the program reads. */
final class Pauses extends TreeScanner<Void, Void> {
    private static final Set<Tree.Kind> EFFECTS = Set.of(Tree.Kind.BREAK, Tree.Kind.CONTINUE,
        Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.NEW_CLASS, Tree.Kind.ARRAY_ACCESS);

    private final Unit unit;
    private final Set<Element> written = new HashSet<>();
    private boolean hasEffect;

    Pauses(Unit unit) {
        this.unit = unit;
    }

    boolean isPause(Tree loop, Tree condition) {
        scan(loop, null);
        if (hasEffect || condition == null) {
            return false;
        }
        boolean counts = false;
        for (Element variable : written) {
            for (int use : unit.usesOf(variable)) {
                hasEffect |= use < unit.start(loop) || use >= unit.end(loop);
                counts |= use >= unit.start(condition) && use < unit.end(condition);
            }
        }
        return counts && !hasEffect;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || hasEffect) {
            return null;
        }
        hasEffect = EFFECTS.contains(tree.getKind());
        if (tree instanceof AssignmentTree) {
            write(((AssignmentTree) tree).getVariable());
        } else if (tree instanceof CompoundAssignmentTree) {
            write(((CompoundAssignmentTree) tree).getVariable());
        } else if (tree.getKind().name().endsWith("CREMENT")) {
            write(((UnaryTree) tree).getExpression());
        } else if (tree instanceof MethodInvocationTree) {
            Element called = unit.elementOf(((MethodInvocationTree) tree).getMethodSelect());
            hasEffect = called == null
                || !(called.getEnclosingElement() + "." + called.getSimpleName())
                        .matches("java\\.lang\\.(Math\\..*|Thread\\.(yield|onSpinWait))");
        }
        return super.scan(tree, null);
    }

    private void write(Tree variable) {
        hasEffect = !(variable instanceof IdentifierTree);
        written.add(unit.elementOf(variable));
    }
}
