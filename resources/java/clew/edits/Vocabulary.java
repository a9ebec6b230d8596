package clew.edits;

import clew.Unit;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The cells that some code mentions, and the tests and actions that a cell has. */
final class Vocabulary {
    private final Source source;
    private final Unit unit;
    private final Tree method;
    /** As the method writes it, such as "made.maze". */
    private String grid;

    Vocabulary(Source source, Tree method) {
        this.source = source;
        this.method = method;
        unit = source.unit;
        source.forEach(method, tree -> {
            if (isGridAccess(tree)) {
                grid = source.textOf(
                    ((ArrayAccessTree) ((ArrayAccessTree) tree).getExpression()).getExpression());
            }
        });
    }

    private boolean isGridAccess(Tree tree) {
        return tree instanceof ArrayAccessTree && isCell(unit.typeOf(tree))
            && ((ArrayAccessTree) tree).getExpression() instanceof ArrayAccessTree;
    }

    boolean isCell(TypeMirror type) {
        return type != null && unit.isCell(unit.task.getTypes().asElement(type));
    }

    /** The (row, col) pairs written in `near` whose variables are in scope at `place`. */
    Set<List<String>> pairsIn(Tree near, Tree place) {
        List<VariableElement> variables = source.variablesAt(place);
        Set<List<String>> pairs = new LinkedHashSet<>();
        source.forEach(near, tree -> {
            List<? extends Tree> parts = tree instanceof MethodInvocationTree
                ? ((MethodInvocationTree) tree).getArguments()
                : tree instanceof NewClassTree ? ((NewClassTree) tree).getArguments()
                : tree instanceof NewArrayTree ? ((NewArrayTree) tree).getInitializers()
                : isGridAccess(tree)
                ? List.of(((ArrayAccessTree) ((ArrayAccessTree) tree).getExpression()).getIndex(),
                      ((ArrayAccessTree) tree).getIndex())
                : null;
            if (parts != null && parts.size() == 2
                && parts.stream().allMatch(part
                    -> source.kindOf(part) == TypeKind.INT && source.canMove(part, variables))) {
                String row = source.textOf(parts.get(0)).trim();
                String col = source.textOf(parts.get(1)).trim();
                pairs.add(List.of(row, col));
                // The cell that it is a neighbour of.
                pairs.add(List.of(row.replaceFirst("\\s*[-+]\\s*1$", ""),
                    col.replaceFirst("\\s*[-+]\\s*1$", "")));
            }
        });
        // The counters of two loops, one inside the other.
        List<String> counters = new ArrayList<>();
        for (VariableElement one : variables) {
            if (source.parents.get(unit.trees.getTree(one)) instanceof ForLoopTree) {
                counters.add(0, one.getSimpleName().toString());
            }
        }
        if (counters.size() == 2 && pairs.isEmpty()) {
            pairs.add(counters);
        }
        return pairs;
    }

    /** Loops that clear a mark in every cell. */
    List<String> sweeps() {
        List<String> sweeps = new ArrayList<>();
        for (String action : grid == null ? List.<String>of() : actions()) {
            if (action.endsWith("(false)") && !action.matches("(?i).*(right|bottom|wall).*")) {
                sweeps.add("for (var line : " + grid + ") for (var one : line) one" + action + ";");
            }
        }
        return sweeps;
    }

    /** The cell variables in scope at `place`, and then the pairs of pairsIn() as grid cells. */
    Set<String> cellsIn(Tree near, Tree place) {
        Set<String> cells = new LinkedHashSet<>();
        for (VariableElement variable : source.variablesAt(place)) {
            if (isCell(variable.asType()) && cells.size() < 4) {
                cells.add(variable.getSimpleName().toString());
            }
        }
        for (List<String> pair : grid == null ? Set.<List<String>>of() : pairsIn(near, place)) {
            if (cells.size() < 9) {
                cells.add(grid + "[" + pair.get(0) + "][" + pair.get(1) + "]");
            }
        }
        return cells;
    }

    private List<? extends Element> membersOfCell() {
        List<Element> members = new ArrayList<>();
        if (unit.cellType() != null) {
            members.addAll(unit.cellType().getEnclosedElements());
        }
        members.removeIf(
            one -> one.getModifiers().contains(Modifier.PRIVATE) || Unit.isStatic(one));
        return members;
    }

    /** The tests that can follow a cell: ".northWall", ".getRight()". */
    List<String> questions() {
        List<String> fields = new ArrayList<>();
        List<String> getters = new ArrayList<>();
        for (Element member : membersOfCell()) {
            if (member.asType().getKind() == TypeKind.BOOLEAN) {
                fields.add("." + member.getSimpleName());
            } else if (member.getKind() == ElementKind.METHOD
                && ((ExecutableElement) member).getParameters().isEmpty()
                && ((ExecutableElement) member).getReturnType().getKind() == TypeKind.BOOLEAN) {
                getters.add("." + member.getSimpleName() + "()");
            }
        }
        return getters.size() >= fields.size() ? getters : fields;
    }

    /** The actions, such as ".setVisited(true)". Walls are opened only if the method opens some. */
    List<String> actions() {
        List<String> actions = new ArrayList<>();
        String text = source.textOf(method);
        boolean carves = false;
        for (Element member : membersOfCell()) {
            List<? extends VariableElement> parameters = member.getKind() == ElementKind.METHOD
                ? ((ExecutableElement) member).getParameters()
                : List.of();
            if (parameters.size() == 1
                && parameters.get(0).asType().getKind() == TypeKind.BOOLEAN) {
                actions.add("." + member.getSimpleName() + "(true)");
                actions.add("." + member.getSimpleName() + "(false)");
            }
            carves |= member.asType().getKind() == TypeKind.BOOLEAN
                && Pattern
                       .compile(
                           "\\." + Pattern.quote(member.getSimpleName().toString()) + "\\s*=[^=]")
                       .matcher(text)
                       .find();
        }
        for (String field : carves ? questions() : List.<String>of()) {
            actions.add(field + " = false");
        }
        if (unit.cellType() != null && unit.isA(unit.cellType(), "java.awt.Component")) {
            for (String colour : carves ? List.of("GREEN") : List.of("GREEN", "GRAY")) {
                actions.add(".setBackground(" + (text.contains("Color.") ? "" : "java.awt.")
                    + "Color." + colour + ")");
            }
        }
        return actions;
    }

    /** The program's own tests of a row and a column, such as visited(). */
    List<String> testsOfPair() {
        List<String> names = new ArrayList<>();
        for (ExecutableElement one : ElementFilter.methodsIn(
                 unit.elementOf(source.parents.get(method)).getEnclosedElements())) {
            if (one.getReturnType().getKind() == TypeKind.BOOLEAN && one != unit.elementOf(method)
                && one.getParameters().size() == 2
                && one.getParameters().stream().allMatch(
                    each -> each.asType().getKind() == TypeKind.INT)) {
                names.add(one.getSimpleName().toString());
            }
        }
        return names;
    }
}
