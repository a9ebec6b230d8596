package clew.edits;

import clew.Unit;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A file in which edits are being looked for. */
final class Source {
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile(
        "\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+'|(//[^\n]*+|/\\*(?s:.*?)\\*/)");

    final Unit unit;
    /** The text with spaces for its comments and line breaks, so that any part fits on one line. */
    final String flat;
    final List<Edit> edits = new ArrayList<>();
    final Map<Tree, Tree> parents = new IdentityHashMap<>();
    /** Initialisers to add to declarations, by position. */
    final Map<Integer, String> firstValues = new HashMap<>();
    /** Is added to the cost of each new edit. */
    int extraCost;
    private final Map<Object, Edit.Host> hosts = new HashMap<>();

    Source(Unit unit) {
        this.unit = unit;
        char[] letters = unit.text.toCharArray();
        for (Matcher found = TEXT_OR_COMMENT.matcher(unit.text); found.find();) {
            if (found.group(1) != null) {
                java.util.Arrays.fill(letters, found.start(), found.end(), ' ');
            }
        }
        flat = new String(letters).replace('\n', ' ');
        new TreeScanner<Void, Tree>() {
            @Override
            public Void scan(Tree tree, Tree parent) {
                parents.put(tree, parent);
                return super.scan(tree, tree);
            }
        }.scan(unit.tree, null);
    }

    int start(Tree tree) {
        return unit.start(tree);
    }

    int end(Tree tree) {
        return unit.end(tree);
    }

    /** Whether the student typed it. The compiler adds some of its own. */
    boolean isTyped(Tree tree) {
        return tree != null && start(tree) >= 0 && end(tree) > start(tree);
    }

    String textOf(Tree tree) {
        return flat.substring(start(tree), end(tree));
    }

    /** For a hint. */
    String quoted(Tree tree) {
        String text = textOf(tree).replaceAll("\\s{2,}(?=([^\"]*\"[^\"]*\")*[^\"]*$)", " ");
        return "`" + (text.length() > 70 ? text.substring(0, 67) + "..." : text) + "`";
    }

    TypeKind kindOf(Tree tree) {
        TypeMirror type = unit.typeOf(tree);
        return type == null ? TypeKind.NONE : type.getKind();
    }

    boolean isSameType(TypeMirror one, TypeMirror other) {
        return one != null && other != null && unit.task.getTypes().isSameType(one, other);
    }

    Edit.Host hostOf(Tree tree) {
        Edit.Host host = hosts.computeIfAbsent(
            tree, any -> new Edit.Host(start(tree), end(tree), tree instanceof ExpressionTree));
        Tree parent = parents.get(tree);
        host.isBody = !(parent instanceof BlockTree || parent instanceof CaseTree);
        return host;
    }

    Edit.Host gapAt(int position) {
        return hosts.computeIfAbsent(position, any -> new Edit.Host(position, position, false));
    }

    /** Adds an edit inside an expression, if that or an enclosing expression can be switched. */
    void change(Tree within, int from, int to, String text, int cost, String hint) {
        Tree host = within;
        while (host instanceof ExpressionTree && !canSwitch(host)) {
            host = parents.get(host);
        }
        Tree parent = parents.get(host);
        boolean isInHeader =
            parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != host;
        if ((host instanceof ExpressionTree
                || host instanceof ExpressionStatementTree && !isInHeader)
            && !text.equals(flat.substring(from, to))) {
            Edit edit = new Edit(this, cost, from, hint).splice(from, to, text);
            edit.version(hostOf(host),
                flat.substring(start(host), from) + text + flat.substring(to, end(host)));
        }
    }

    void replace(Tree tree, String text, int cost, String hint) {
        change(tree, start(tree), end(tree), text, cost, hint);
    }

    /** Whether "test ? one : other" may replace this tree. */
    private boolean canSwitch(Tree tree) {
        Tree parent = parents.get(tree);
        boolean isAssigned =
            parent instanceof AssignmentTree && ((AssignmentTree) parent).getVariable() == tree
            || parent instanceof CompoundAssignmentTree
                && ((CompoundAssignmentTree) parent).getVariable() == tree
            || parent.getKind().name().endsWith("CREMENT");
        boolean isCalled = parent instanceof MethodInvocationTree
            && ((MethodInvocationTree) parent).getMethodSelect() == tree;
        boolean isBareList = tree instanceof NewArrayTree && flat.charAt(start(tree)) == '{';
        boolean isHeaders = tree instanceof ParenthesizedTree && parent instanceof StatementTree;
        return !isAssigned && !isCalled && !isBareList && !isHeaders
            && !(parent instanceof ExpressionStatementTree) && kindOf(tree) != TypeKind.VOID;
    }

    /** Visits a tree and its children, without those that the compiler added. */
    void forEach(Tree root, Consumer<Tree> action) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (isTyped(tree)) {
                    action.accept(tree);
                    super.scan(tree, null);
                }
                return null;
            }
        }.scan(root, null);
    }

    /** The variables that are in scope at a tree, the nearest first. */
    List<VariableElement> variablesAt(Tree tree) {
        Map<String, VariableElement> found = new LinkedHashMap<>();
        boolean isStatic = false;
        for (Tree inner = tree, outer; (outer = parents.get(inner)) != null; inner = outer) {
            List<Tree> declared = new ArrayList<>();
            if (outer instanceof BlockTree) {
                declared.addAll(((BlockTree) outer).getStatements());
            } else if (outer instanceof CaseTree && ((CaseTree) outer).getStatements() != null) {
                declared.addAll(((CaseTree) outer).getStatements());
            } else if (outer instanceof ForLoopTree) {
                declared.addAll(((ForLoopTree) outer).getInitializer());
            } else if (outer instanceof EnhancedForLoopTree) {
                declared.add(((EnhancedForLoopTree) outer).getVariable());
            } else if (outer instanceof LambdaExpressionTree) {
                declared.addAll(((LambdaExpressionTree) outer).getParameters());
            } else if (outer instanceof MethodTree) {
                declared.addAll(((MethodTree) outer).getParameters());
                isStatic = Unit.isStatic(unit.elementOf(outer));
            } else if (outer instanceof ClassTree && inner instanceof MethodTree) {
                for (VariableElement field :
                    ElementFilter.fieldsIn(unit.elementOf(outer).getEnclosedElements())) {
                    if (!isStatic || Unit.isStatic(field)) {
                        found.putIfAbsent(field.getSimpleName().toString(), field);
                    }
                }
            }
            java.util.Collections.reverse(declared);
            for (Tree one : declared) {
                if (one instanceof VariableTree && end(one) <= start(tree)) {
                    found.putIfAbsent(((VariableTree) one).getName().toString(),
                        (VariableElement) unit.elementOf(one));
                }
            }
        }
        return new ArrayList<>(found.values());
    }

    /** Whether every variable that `tree` uses is a field, or matches one of `variables`. */
    boolean canMove(Tree tree, List<VariableElement> variables) {
        boolean[] fits = {true};
        forEach(tree, part -> {
            if (part instanceof IdentifierTree && unit.elementOf(part) instanceof VariableElement) {
                Element named = unit.elementOf(part);
                fits[0] &= named.getKind().isField()
                    || variables.stream().anyMatch(one
                        -> one.getSimpleName().equals(named.getSimpleName())
                            && isSameType(one.asType(), named.asType()));
            }
        });
        return fits[0];
    }

    /**
     * Adds an initialiser. An edit may remove the statement that first sets a variable, and Java
     * would then reject every use of it, in all the other edits too.
     */
    void giveFirstValue(VariableTree variable) {
        if (variable.getInitializer() == null && parents.get(variable) instanceof BlockTree
            && !textOf(variable).contains("final ")) {
            TypeKind kind = unit.elementOf(variable).asType().getKind();
            int end = end(variable) - (",;".indexOf(flat.charAt(end(variable) - 1)) < 0 ? 0 : 1);
            firstValues.put(end,
                kind == TypeKind.BOOLEAN ? " = false"
                    : kind.isPrimitive() ? " = 0"
                                         : " = null");
        }
    }
}
