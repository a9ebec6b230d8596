package clew.lines;

import clew.Edits;
import clew.Unit;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** The half of the pass that records conditions, and what goes in and out of containers. */
abstract class Expressions extends TreeScanner<Void, Void> {
    final Unit unit;
    final Edits edits = new Edits();
    /** The variable that holds the Call, or null outside a method's body. */
    String call;

    Expressions(Unit unit) {
        this.unit = unit;
    }

    private static List<Tree> partsOf(Tree condition) {
        Tree tree = Unit.unwrapped(condition);
        if (tree.getKind() != Tree.Kind.CONDITIONAL_AND
            && tree.getKind() != Tree.Kind.CONDITIONAL_OR) {
            return List.of(tree);
        }
        List<Tree> parts = new ArrayList<>(partsOf(((BinaryTree) tree).getLeftOperand()));
        parts.addAll(partsOf(((BinaryTree) tree).getRightOperand()));
        return parts;
    }

    /** The compiler's flow analysis uses constants and patterns, so those must not be wrapped. */
    boolean isRecordable(Tree condition) {
        boolean[] binds = {false};
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                binds[0] |= tree != null && tree.getKind().name().endsWith("_PATTERN");
                return super.scan(tree, null);
            }
        }.scan(condition, null);
        return condition != null && !binds[0] && !isConstant(condition);
    }

    private boolean isConstant(Tree any) {
        Tree tree = Unit.unwrapped(any);
        if (tree instanceof BinaryTree) {
            return isConstant(((BinaryTree) tree).getLeftOperand())
                && isConstant(((BinaryTree) tree).getRightOperand());
        }
        if (tree instanceof UnaryTree) {
            return isConstant(((UnaryTree) tree).getExpression());
        }
        Element named = unit.elementOf(tree);
        return tree instanceof LiteralTree
            || named instanceof VariableElement
            && ((VariableElement) named).getConstantValue() != null;
    }

    /** `a && b` becomes `FIRST.part(0, a) && call.part(1, b)`. */
    void condition(Tree condition, Site site, String first) {
        for (Tree part : partsOf(condition)) {
            String receiver = site.parts.isEmpty() ? first : call;
            edits.insert(unit.start(part), receiver + ".part(" + site.parts.size() + ",");
            site.parts.add(textOf(part));
            operandsOf(part);
            edits.insert(unit.end(part), ")");
        }
    }

    private String textOf(Tree tree) {
        return unit.textOf(tree).replaceAll("\\s*\\n\\s*", " ");
    }

    private static int numbered(String text) {
        Site.TEXTS.add(text);
        return Site.TEXTS.size() - 1;
    }

    /** Records what an expression compares, what it passes to a method, and its indexes. */
    private void operandsOf(Tree any) {
        Tree tree = Unit.unwrapped(any);
        if (tree instanceof BinaryTree) {
            boolean compares = tree.getKind().name().matches("(LESS|GREATER)_THAN.*|.*EQUAL_TO");
            for (Tree side : List.of(
                     ((BinaryTree) tree).getLeftOperand(), ((BinaryTree) tree).getRightOperand())) {
                if (compares) {
                    operand(side);
                } else {
                    operandsOf(side);
                }
            }
        } else if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            operandsOf(((UnaryTree) tree).getExpression());
        } else if (tree instanceof TypeCastTree) {
            operandsOf(((TypeCastTree) tree).getExpression());
        } else if (tree instanceof ArrayAccessTree) {
            operandsOf(((ArrayAccessTree) tree).getExpression());
            operand(((ArrayAccessTree) tree).getIndex());
        } else if (tree instanceof MemberSelectTree) {
            Tree owner = Unit.receiverOf(tree);
            if (owner != null && !owner.toString().equals("this")) {
                operand(owner);
            }
        } else if (tree instanceof MethodInvocationTree
            && !changesContainer((MethodInvocationTree) tree)) {
            operandsOf(((MethodInvocationTree) tree).getMethodSelect());
            ((MethodInvocationTree) tree).getArguments().forEach(this::operand);
        } else {
            scan(tree, null);
        }
    }

    private void operand(Tree any) {
        Tree tree = Unit.unwrapped(any);
        Element named = unit.elementOf(
            tree instanceof MethodInvocationTree ? ((MethodInvocationTree) tree).getMethodSelect()
                                                 : tree);
        // A generic method's type may depend on where its result goes.
        boolean isValue = tree instanceof BinaryTree || tree instanceof ArrayAccessTree
            || named instanceof VariableElement && !tree.toString().matches("(.*\\.)?[A-Z_]{2,}")
            || tree instanceof MethodInvocationTree && named instanceof ExecutableElement
                && ((ExecutableElement) named).getTypeParameters().isEmpty();
        String suffix = isValue && !isConstant(tree) ? suffixFor(tree) : null;
        if (suffix != null) {
            edits.insert(
                unit.start(tree), call + ".operand" + suffix + "(" + numbered(textOf(tree)) + ",");
        }
        operandsOf(tree);
        edits.insert(unit.end(tree), suffix == null ? "" : ")");
    }

    /** The suffix of the Call method that keeps this value's type, or null if there is none. */
    private String suffixFor(Tree value) {
        TypeMirror type = unit.typeOf(value);
        switch (type == null ? "" : type.getKind().name()) {
            case "INT":
                return "Int";
            case "CHAR":
                return "Char";
            case "BOOLEAN":
                return "Boolean";
            case "DOUBLE":
                return "Double";
            case "DECLARED":
            case "ARRAY":
            case "TYPEVAR":
                return "";
            default:
                return null;
        }
    }

    abstract boolean watchesContainers();

    private boolean changesContainer(MethodInvocationTree tree) {
        Tree receiver = Unit.receiverOf(tree.getMethodSelect());
        Element called = unit.elementOf(tree.getMethodSelect());
        // The container is evaluated twice, so it must have no side effects.
        return watchesContainers() && call != null && receiver != null && called != null
            && (receiver instanceof IdentifierTree || receiver.toString().matches("[\\w.]+"))
            && unit.elementOf(receiver) instanceof VariableElement
            && Unit.nameOf(called).matches(
                "(push|add|offer|enqueue|insert|append|pop|poll|remove|dequeue|take).*")
            && (unit.isA(called.getEnclosingElement(), "java.util.Collection")
                    ? !unit.isA(called.getEnclosingElement(), "java.util.Set")
                    : unit.trees.getTree(called) != null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        if (!changesContainer(tree)) {
            return super.visitMethodInvocation(tree, null);
        }
        String name = Unit.nameOf(unit.elementOf(tree.getMethodSelect()));
        String word = name.matches("(pop|poll|remove|dequeue|take).*") ? "out"
            : name.equals("addall")                                    ? "allIn"
                                                                       : "in";
        List<? extends Tree> arguments = tree.getArguments();
        boolean givesEntry = word.equals("out") && isEntry(tree);
        Tree entry = givesEntry ? tree
            : arguments.isEmpty() ? null
                                  : arguments.get(arguments.size() - 1);
        if (entry == null || !isEntry(entry)) {
            return super.visitMethodInvocation(tree, null);
        }
        String container = Unit.receiverOf(tree.getMethodSelect()).toString();
        scan(arguments.subList(0, givesEntry ? 0 : arguments.size() - 1), null);
        edits.insert(unit.start(entry),
            call + ".change" + suffixFor(entry) + "(\"" + word + "\"," + numbered(container) + ","
                + container + ",");
        scan(givesEntry ? arguments : List.of(entry), null);
        edits.insert(unit.end(entry), ")");
        return null;
    }

    private boolean isEntry(Tree tree) {
        return ("".equals(suffixFor(tree)) || "Int".equals(suffixFor(tree)))
            && tree.getKind() != Tree.Kind.LAMBDA_EXPRESSION
            && tree.getKind() != Tree.Kind.MEMBER_REFERENCE;
    }
}
