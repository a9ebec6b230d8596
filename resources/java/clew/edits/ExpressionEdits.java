package clew.edits;

import clew.Unit;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits to expressions: a similar name, an off-by-one error, or wrong logic. */
final class ExpressionEdits {
    /** Groups of words that students confuse. */
    private static final String[] FAMILIES = {"north south east west",
        "up down left right top bottom", "row col column x y i j r c height width",
        "start end finish first last", "min max",
        "peek top pop remove poll element pollfirst polllast removefirst removelast peekfirst "
            + "peeklast",
        "push add addfirst addlast offer", "print println", "floor ceil round"};
    private static final Map<String, String> OPERATORS = Map.ofEntries(
        Map.entry("<", "<= > >= == !="), Map.entry("<=", "< >= > == !="),
        Map.entry(">", ">= < <= == !="), Map.entry(">=", "> <= < == !="),
        Map.entry("==", "!= >= <="), Map.entry("!=", "== < >"), Map.entry("+", "- *"),
        Map.entry("-", "+"), Map.entry("*", "+ /"), Map.entry("/", "% *"), Map.entry("%", "/"),
        Map.entry("&&", "||"), Map.entry("||", "&&"), Map.entry("&", "&&"), Map.entry("|", "||"),
        Map.entry("+=", "-= ="), Map.entry("-=", "+="), Map.entry("=", "+="));
    private static final List<String> PIECES = List.of("\" \"", "\"|\"", "\"   \"", "\" * \"",
        "\"---\"", "\"\\n\"", "\"\"", "\"---|\"", "\"   |\"", "\"|---\"", "\"|   \"", "\"*\"");

    private final Source source;
    private final Unit unit;
    private final Tree method;
    private final Vocabulary vocabulary;
    /** The values used in the method. The right value may be one of them. */
    private final List<Tree> values = new ArrayList<>();

    ExpressionEdits(Source source, Tree method) {
        this.source = source;
        this.method = method;
        unit = source.unit;
        vocabulary = new Vocabulary(source, method);
        source.forEach(method, tree -> {
            if (tree instanceof LiteralTree || tree instanceof ArrayAccessTree
                || tree instanceof MethodInvocationTree
                || tree instanceof MemberSelectTree
                    && unit.elementOf(tree) instanceof VariableElement) {
                values.add(tree);
            }
        });
    }

    void addFor(Tree tree) {
        Element named = unit.elementOf(tree);
        String look = "Look at " + source.quoted(tree) + ".";
        if (tree instanceof LiteralTree) {
            literal((LiteralTree) tree, look);
        } else if (tree instanceof BinaryTree) {
            binary((BinaryTree) tree, look);
        } else if (tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree) {
            boolean isPlain = tree instanceof AssignmentTree;
            Tree variable = isPlain ? ((AssignmentTree) tree).getVariable()
                                    : ((CompoundAssignmentTree) tree).getVariable();
            Tree value = isPlain ? ((AssignmentTree) tree).getExpression()
                                 : ((CompoundAssignmentTree) tree).getExpression();
            if (!isPlain || String.valueOf(unit.typeOf(tree)).equals("java.lang.String")) {
                operator(tree, variable, value, look);
            } else if (source.kindOf(tree) == TypeKind.BOOLEAN
                && !(source.parents.get(tree) instanceof ExpressionStatementTree)) {
                source.replace(
                    tree, source.textOf(variable) + " == " + source.textOf(value), 10, look);
            }
        } else if (tree.getKind().name().endsWith("CREMENT")) {
            String text = source.textOf(tree);
            source.replace(tree,
                text.contains("++") ? text.replace("++", "--") : text.replace("--", "++"), 10,
                look);
        } else if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            source.replace(tree, source.textOf(((UnaryTree) tree).getExpression()), 10, look);
        } else if (tree instanceof TypeCastTree) {
            cast((TypeCastTree) tree);
        } else if (tree instanceof ConditionalExpressionTree) {
            swap(tree, ((ConditionalExpressionTree) tree).getTrueExpression(),
                ((ConditionalExpressionTree) tree).getFalseExpression(), 14, look);
        } else if (tree instanceof IdentifierTree && named instanceof VariableElement
            && !tree.toString().matches("this|super")) {
            variable(tree, named);
        } else if (tree instanceof MemberSelectTree && named != null
                && !(named instanceof TypeElement)
            || tree instanceof IdentifierTree && named != null
                && named.getKind() == ElementKind.METHOD) {
            member(tree, named);
        }
        if (tree instanceof NewClassTree
            && String.valueOf(unit.typeOf(tree)).equals("java.util.Random")) {
            source.replace(tree, "new " + ((NewClassTree) tree).getIdentifier() + "()", 10, look);
        }
        otherEnd(tree);
        arguments(tree, look);
        if (tree instanceof ExpressionTree && isOperand(tree, named)) {
            operand(tree, look);
        }
    }

    /** A queue for a stack, or the reverse. */
    private void otherEnd(Tree tree) {
        String hint = "Look at which cell comes out of this first: the newest, or the oldest?";
        Tree parent = source.parents.get(tree);
        Tree receiver = tree instanceof MethodInvocationTree
            ? Unit.receiverOf(((MethodInvocationTree) tree).getMethodSelect())
            : null;
        if (tree instanceof NewClassTree && parent instanceof VariableTree
            && String.valueOf(unit.elementOf(parent).asType()).startsWith("java.util.Queue")) {
            source.replace(
                tree, "java.util.Collections.asLifoQueue(" + source.textOf(tree) + ")", 15, hint);
        } else if (receiver != null && source.textOf(tree).matches(".*\\.\\s*pop\\s*\\(\\s*\\)")
            && String.valueOf(unit.typeOf(receiver)).startsWith("java.util.Stack")) {
            source.replace(tree, source.textOf(receiver) + ".remove(0)", 15, hint);
        }
    }

    /** Whether this is a variable, a call or an array element whose value is read. */
    private boolean isOperand(Tree tree, Element named) {
        Tree parent = source.parents.get(tree);
        return (named instanceof VariableElement || tree instanceof MethodInvocationTree
                   || tree instanceof ArrayAccessTree)
            && !(parent instanceof ExpressionStatementTree)
            && !parent.getKind().name().endsWith("CREMENT")
            && !(parent instanceof CompoundAssignmentTree
                && ((CompoundAssignmentTree) parent).getVariable() == tree)
            && !(parent instanceof AssignmentTree
                && ((AssignmentTree) parent).getVariable() == tree);
    }

    private void operand(Tree tree, String look) {
        Tree parent = source.parents.get(tree);
        String text = source.textOf(tree);
        TypeKind kind = source.kindOf(tree);
        if (kind == TypeKind.BOOLEAN && parent.getKind() != Tree.Kind.LOGICAL_COMPLEMENT) {
            source.replace(tree, "!" + text, 11, look);
        } else if (kind == TypeKind.INT && !isOneAwayFrom(parent)) {
            boolean binds = parent instanceof UnaryTree || parent instanceof TypeCastTree
                || parent.getKind().name().matches("MULTIPLY|DIVIDE|REMAINDER|MINUS");
            for (String sign : List.of(" - 1", " + 1")) {
                source.replace(tree, binds ? "(" + text + sign + ")" : text + sign, 14, look);
            }
        }
        if (kind != TypeKind.INT && kind != TypeKind.BOOLEAN
            && !vocabulary.isCell(unit.typeOf(tree))) {
            return;
        }
        // Something else of the same type that the method has nearby.
        List<VariableElement> variables = source.variablesAt(tree);
        Set<String> others = new LinkedHashSet<>();
        if (!(tree instanceof IdentifierTree) && kind == TypeKind.DECLARED) {
            variables.stream()
                .filter(one -> vocabulary.isCell(one.asType()))
                .limit(4)
                .forEach(one -> others.add(one.getSimpleName().toString()));
        }
        values.stream()
            .sorted(
                Comparator.comparingInt(one -> Math.abs(source.start(one) - source.start(tree))))
            .filter(one
                -> !(one instanceof LiteralTree)
                    && source.isSameType(unit.typeOf(one), unit.typeOf(tree))
                    && (source.end(one) <= source.start(tree)
                        || source.start(one) >= source.end(tree)))
            .limit(24)
            .filter(one -> source.canMove(one, variables))
            .map(source::textOf)
            .distinct()
            .limit(kind == TypeKind.DECLARED ? 6 : 3)
            .forEach(others::add);
        others.forEach(
            other -> source.replace(tree, other, kind == TypeKind.DECLARED ? 17 : 24, look));
        if (kind == TypeKind.INT) {
            source.replace(tree, "0", 24, look);
        }
    }

    private boolean isOneAwayFrom(Tree tree) {
        return (tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS)
            && ((BinaryTree) tree).getRightOperand().toString().equals("1");
    }

    private void literal(LiteralTree tree, String look) {
        Object value = tree.getValue();
        Tree parent = source.parents.get(tree);
        String around = parent instanceof BinaryTree || parent instanceof ArrayAccessTree
            ? "Look at " + source.quoted(parent) + "."
            : look;
        if (value instanceof Boolean) {
            source.replace(tree, String.valueOf(!(Boolean) value), 10, around);
        } else if (value instanceof Integer) {
            int number = (Integer) value;
            for (int other : new LinkedHashSet<>(List.of(number + 1, number - 1, -number))) {
                boolean isSum =
                    parent.getKind() == Tree.Kind.PLUS || parent.getKind() == Tree.Kind.MINUS;
                if (!isSum || other > 0) {
                    source.replace(tree, String.valueOf(other), 12, around);
                }
            }
            source.variablesAt(tree)
                .stream()
                .filter(one -> one.asType().getKind() == TypeKind.INT && !isOneAwayFrom(parent))
                .limit(8)
                .forEach(one -> {
                    source.replace(tree, one.getSimpleName().toString(), 22, around);
                    source.replace(tree, one.getSimpleName() + " - 1", 28, around);
                });
            if (number == 0
                && !(parent instanceof BinaryTree || parent instanceof NewArrayTree
                    || parent instanceof NewClassTree)) {
                atRandom(tree, around);
            }
        } else if (value instanceof String || value instanceof Character) {
            Set<String> others = new LinkedHashSet<>(
                value instanceof String ? PIECES : List.of("' '", "'|'", "'*'", "'-'"));
            String text = source.textOf(tree);
            values.stream()
                .filter(one -> one.getKind() == tree.getKind())
                .map(source::textOf)
                .filter(one -> one.length() < 12)
                .forEach(others::add);
            if (value instanceof String && text.length() > 2 && !text.contains("\\")) {
                others.add("\"" + text.substring(2));
                others.add(text.substring(0, 2) + text.substring(1));
                others.add(text.substring(0, text.length() - 1) + "\\n\"");
            }
            others.add(text.replace("\\n", ""));
            if (value instanceof String && text.length() < 8) {
                chosenByCell(tree, text);
            }
            others.forEach(other
                -> source.replace(tree, other, other.length() == text.length() ? 13 : 16, around));
        }
    }

    /** A piece of a drawing that is always the same, where it should depend on a cell. */
    private void chosenByCell(Tree tree, String text) {
        String blank = text.replaceAll("-|\\*", " ").replace("\"|\"", "\" \"");
        Set<String> filled = !blank.equals(text)
            ? Set.of(text)
            : new LinkedHashSet<>(List.of(text.replace("   ", " * "), text.replace("   ", "---"),
                  text.replace("\" \"", "\"*\""), text.replace("\" \"", "\"|\"")));
        for (String cell :
            vocabulary.cellsIn(method, tree).stream().limit(3).toArray(String[] ::new)) {
            for (String question : vocabulary.questions()) {
                filled.stream()
                    .filter(one -> !one.equals(blank))
                    .forEach(one
                        -> source.replace(tree,
                            "(" + cell + question + " ? " + one + " : " + blank + ")", 22,
                            "This prints the same for every cell."));
            }
        }
    }

    /** A choice that is always the first, where it should be any. */
    private void atRandom(Tree tree, String look) {
        Set<String> counts = new LinkedHashSet<>();
        for (VariableElement one : source.variablesAt(tree)) {
            Element type = unit.task.getTypes().asElement(one.asType());
            if (one.getKind() == ElementKind.LOCAL_VARIABLE && counts.size() < 4) {
                counts.add(one.asType().getKind() == TypeKind.INT ? one.getSimpleName().toString()
                        : type != null && unit.isA(type, "java.util.List")
                        ? one.getSimpleName() + ".size()"
                        : "4");
            }
        }
        counts.forEach(
            count -> source.replace(tree, "(int) (Math.random() * " + count + ")", 20, look));
    }

    private void binary(BinaryTree tree, String look) {
        Tree left = tree.getLeftOperand();
        Tree right = tree.getRightOperand();
        boolean isLogic = tree.getKind() == Tree.Kind.CONDITIONAL_AND
            || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
        if (source.kindOf(tree) != TypeKind.DECLARED) {
            operator(tree, left, right, look);
        } else {
            swap(tree, left instanceof BinaryTree ? ((BinaryTree) left).getRightOperand() : left,
                right, 18, look);
        }
        Tree factor = left instanceof TypeCastTree ? ((TypeCastTree) left).getExpression() : left;
        if (tree.getKind() == Tree.Kind.MULTIPLY && factor instanceof MethodInvocationTree
            && ((MethodInvocationTree) factor).getArguments().size() == 1) {
            // The bracket closes too soon, as in Math.floor(Math.random()) * 4.
            source.change(tree, source.end(left) - 1, source.end(tree),
                source.flat.substring(source.end(left), source.end(tree)) + ")", 11,
                "Look at what is evaluated first in " + source.quoted(tree) + ".");
        }
        if (isOneAwayFrom(tree) && source.kindOf(tree) == TypeKind.INT) {
            source.replace(tree, source.textOf(left), 12, look);
        } else if (tree.getKind() == Tree.Kind.MINUS) {
            swap(tree, left, right, 18, look);
        }
        if (isLogic) {
            String order = "Look at the order of the parts of this test.";
            swap(tree, left, right, 15, order);
            if (left.getKind() == tree.getKind()) {
                swap(tree, ((BinaryTree) left).getRightOperand(), right, 15, order);
            }
            source.replace(tree, source.textOf(left), 19, "Look at " + source.quoted(right) + ".");
            source.replace(tree, source.textOf(right), 19, "Look at " + source.quoted(left) + ".");
        }
        // Change every && or || in a chain at once.
        if (isLogic && left.getKind() == tree.getKind()
            && source.parents.get(tree).getKind() != tree.getKind()) {
            String text = source.textOf(tree);
            source.replace(tree,
                tree.getKind() == Tree.Kind.CONDITIONAL_AND ? text.replace("&&", "||")
                                                            : text.replace("||", "&&"),
                14, look);
        }
    }

    private void operator(Tree tree, Tree left, Tree right, String look) {
        String between = source.flat.substring(source.end(left), source.start(right));
        String sign = between.trim();
        int from = source.end(left) + between.indexOf(sign);
        // Another operator may bind differently, so switch the whole sum or test.
        Tree whole = tree;
        while (!sign.matches("[<>]=?|[=!]=") && source.parents.get(whole) instanceof BinaryTree
            && source.kindOf(source.parents.get(whole)) == source.kindOf(tree)) {
            whole = source.parents.get(whole);
        }
        int cost = 10;
        for (String other : OPERATORS.getOrDefault(sign, sign).split(" ")) {
            boolean isNumber =
                source.kindOf(left) == TypeKind.INT || source.kindOf(left) == TypeKind.DOUBLE;
            if (isNumber || other.matches("[=!+]?=|&&|\\|\\|")) {
                source.change(whole, from, from + sign.length(), other, cost, look);
            }
            cost += cost == 10 ? 3 : 4;
        }
    }

    /** A cast that takes only the first factor, as in (int) Math.random() * 4. */
    private void cast(TypeCastTree tree) {
        Tree product = source.parents.get(tree);
        if (product instanceof BinaryTree && ((BinaryTree) product).getLeftOperand() == tree) {
            int from = source.start(tree.getExpression());
            source.change(product, from, source.end(product),
                "(" + source.flat.substring(from, source.end(product)) + ")", 9,
                "Look at what is evaluated first in " + source.quoted(product) + ".");
        }
    }

    private void variable(Tree tree, Element named) {
        String look = "Look at " + source.quoted(tree) + ".";
        // A copied statement may have the wrong name several times, as in "top = top + wall;".
        Tree statement = source.parents.get(source.parents.get(tree));
        String name = "(?<![\\w.\"])" + Pattern.quote(tree.toString()) + "\\b";
        boolean isRepeated = statement instanceof ExpressionStatementTree
            && source.start(statement) == source.start(tree)
            && source.textOf(statement).split(name, -1).length > 2;
        int unrelated = 0;
        for (VariableElement other : source.variablesAt(tree)) {
            boolean isRelated = areRelated(named, other);
            if (source.isSameType(other.asType(), named.asType())
                && (isRelated || unrelated++ < 6)) {
                source.replace(tree, other.getSimpleName().toString(),
                    isRelated                                    ? 10
                        : named.asType().getKind().isPrimitive() ? 20
                                                                 : 13,
                    look);
                if (isRepeated) {
                    source.replace(statement,
                        source.textOf(statement).replaceAll(
                            name, Matcher.quoteReplacement(other.getSimpleName().toString())),
                        14, look);
                }
            }
        }
        if (named.getKind() != ElementKind.FIELD
            && source.parents.get(tree) instanceof AssignmentTree) {
            source.replace(tree, "this." + tree, 15, look);
        }
    }

    private void member(Tree tree, Element named) {
        Element owner = named.getEnclosingElement();
        if (!(owner instanceof TypeElement) || named.getKind() == ElementKind.PACKAGE) {
            return;
        }
        Tree receiver = Unit.receiverOf(tree);
        Element actual = receiver == null || unit.typeOf(receiver) == null
            ? null
            : unit.task.getTypes().asElement(unit.typeOf(receiver));
        boolean isOwn = unit.trees.getTree(owner) != null;
        String name = named.getSimpleName().toString();
        Set<String> tried = new HashSet<>();
        for (Element other : isOwn ? owner.getEnclosedElements()
                                   : membersOf(actual instanceof TypeElement ? actual : owner)) {
            boolean isColour = owner.toString().equals("java.awt.Color");
            boolean isRelated = other.getKind() == named.getKind()
                && (isColour ? other.getSimpleName().toString().matches("GREEN|GRAY|WHITE|RED")
                             : areRelated(named, other));
            String word = other.getSimpleName().toString();
            if ((isRelated || isOwn && other.getKind() == named.getKind())
                && fitsInPlace(named, other)
                && (!other.getModifiers().contains(Modifier.PRIVATE)
                    || owner == unit.elementOf(source.parents.get(method)))

                && !word.equalsIgnoreCase(name) && tried.add(word)) {
                Tree whole =
                    named.getKind() == ElementKind.METHOD ? source.parents.get(tree) : tree;
                source.change(tree, source.end(tree) - name.length(), source.end(tree), word,
                    isRelated ? 10 : 14, "Look at " + source.quoted(whole) + ".");
            }
        }
        if (name.equals("length") && receiver != null
            && String.valueOf(unit.typeOf(receiver)).endsWith("[]")) {
            String array = source.textOf(receiver);
            String other = String.valueOf(unit.typeOf(receiver)).endsWith("[][]") ? array + "[0]"
                : receiver instanceof ArrayAccessTree
                ? source.textOf(((ArrayAccessTree) receiver).getExpression())
                : array;
            source.replace(tree, other + ".length", 11, "Look at " + source.quoted(tree) + ".");
        }
    }

    private final Map<Element, List<? extends Element>> members = new HashMap<>();

    private List<? extends Element> membersOf(Element type) {
        return members.computeIfAbsent(type,
            any
            -> unit.isA(type, "java.awt.Component")
                ? List.of()
                : unit.task.getElements().getAllMembers((TypeElement) type));
    }

    private boolean fitsInPlace(Element one, Element other) {
        if (!(one instanceof ExecutableElement)) {
            return source.isSameType(one.asType(), other.asType())
                && Unit.isStatic(one) == Unit.isStatic(other);
        }
        ExecutableElement first = (ExecutableElement) one;
        ExecutableElement second = (ExecutableElement) other;
        boolean takesSame = first.getParameters().size() == second.getParameters().size();
        for (int at = 0; takesSame && at < first.getParameters().size(); at++) {
            takesSame = first.getParameters().get(at).asType().getKind()
                == second.getParameters().get(at).asType().getKind();
        }
        return takesSame && Unit.isStatic(one) == Unit.isStatic(other)
            && (first.getReturnType().toString().equals(second.getReturnType().toString())
                || Unit.PUTS.contains(Unit.nameOf(one)));
    }

    /** Whether two names differ in words of one family, as northWall and southWall do. */
    private static boolean areRelated(Element one, Element other) {
        return (familiesOf(one) & familiesOf(other)) != 0;
    }

    private static final Map<String, Integer> FAMILIES_OF_NAME = new HashMap<>();

    private static int familiesOf(Element element) {
        return FAMILIES_OF_NAME.computeIfAbsent(element.getSimpleName().toString(), name -> {
            int families = 0;
            List<String> words = new ArrayList<>(List.of(name));
            // Java's own methods, such as removeIf and getFirst, are known only by their whole
            // names.
            if (!name.matches("(remove|add|print|get(First|Last)).*")) {
                words.addAll(List.of(name.split("_|(?<=[a-z])(?=[A-Z])")));
            }
            for (String word : words) {
                String plain =
                    " " + word.toLowerCase(Locale.ROOT).replaceFirst("(?<=...)s$", "") + " ";
                for (int family = 0; family < FAMILIES.length; family++) {
                    families |= (" " + FAMILIES[family] + " ").contains(plain) ? 1 << family : 0;
                }
            }
            return families;
        });
    }

    /** Two arguments, items or indexes in the wrong order. */
    private void arguments(Tree tree, String look) {
        List<? extends Tree> parts = tree instanceof MethodInvocationTree
            ? ((MethodInvocationTree) tree).getArguments()
            : tree instanceof NewClassTree ? ((NewClassTree) tree).getArguments()
            : tree instanceof NewArrayTree ? ((NewArrayTree) tree).getInitializers() != null
                ? ((NewArrayTree) tree).getInitializers()
                : ((NewArrayTree) tree).getDimensions()
            : tree instanceof ArrayAccessTree
                && ((ArrayAccessTree) tree).getExpression() instanceof ArrayAccessTree
            ? List.of(((ArrayAccessTree) ((ArrayAccessTree) tree).getExpression()).getIndex(),
                  ((ArrayAccessTree) tree).getIndex())
            : List.of();
        for (int one = 0; one < parts.size() && parts.size() <= 6; one++) {
            for (int other = one + 1; other < parts.size(); other++) {
                if (source.kindOf(parts.get(one)) == source.kindOf(parts.get(other))) {
                    swap(tree, parts.get(one), parts.get(other), 11, look);
                    moveOffset(tree, parts.get(one), parts.get(other), look);
                }
            }
        }
    }

    /** Moves an offset: (row - 1, col) becomes (row, col - 1). */
    private void moveOffset(Tree within, Tree one, Tree other, String look) {
        if (isOneAwayFrom(one) != isOneAwayFrom(other) && source.kindOf(one) == TypeKind.INT) {
            BinaryTree sum = (BinaryTree) (isOneAwayFrom(one) ? one : other);
            String offset =
                source.flat.substring(source.end(sum.getLeftOperand()), source.end(sum));
            String plain = source.textOf(sum.getLeftOperand());
            source.change(within, source.start(one), source.end(other),
                (sum == one ? plain : source.textOf(one) + offset)
                    + source.flat.substring(source.end(one), source.start(other))
                    + (sum == one ? source.textOf(other) + offset : plain),
                15, look);
        }
    }

    private void swap(Tree within, Tree one, Tree other, int cost, String hint) {
        source.change(within, source.start(one), source.end(other),
            source.textOf(other) + source.flat.substring(source.end(one), source.start(other))
                + source.textOf(one),
            cost, hint);
    }

    /** Adds a missing wall, mark, bound or flag to a test. `guarded` is the code under the test. */
    void addMissingTests(Tree condition, Tree guarded) {
        Tree test = Unit.unwrapped(condition);
        Set<String> tests = new LinkedHashSet<>();
        Set<String> cells = vocabulary.cellsIn(guarded, condition);
        for (String cell : cells) {
            vocabulary.questions().forEach(question -> tests.add("!" + cell + question));
        }
        List<VariableElement> variables = source.variablesAt(condition);
        for (List<String> pair : vocabulary.pairsIn(guarded, condition)
                 .stream()
                 .limit(4)
                 .collect(java.util.stream.Collectors.toList())) {
            for (String name : vocabulary.testsOfPair()) {
                tests.add("!" + name + "(" + String.join(", ", pair) + ")");
                tests.add(name + "(" + String.join(", ", pair) + ")");
            }
            for (String index : pair) {
                tests.add(index.matches(".*-\\s*1") ? index + " >= 0" : "");
                variables.stream()
                    .filter(one
                        -> index.matches(".*\\+\\s*1")
                            && Unit.nameOf(one).matches(".*(rows|cols|columns|height|width)"))
                    .forEach(one -> tests.add(index + " < " + one.getSimpleName()));
            }
        }
        for (VariableElement one : variables) {
            if (one.asType().getKind() == TypeKind.BOOLEAN) {
                tests.addAll(List.of("!" + one.getSimpleName(), one.getSimpleName().toString()));
            } else if (vocabulary.isCell(one.asType())) {
                cells.stream().limit(2).forEach(
                    cell -> tests.add(cell + " != " + one.getSimpleName()));
            }
        }
        // A part of another of the method's tests.
        source.forEach(method, part -> {
            Tree.Kind around = source.parents.get(part).getKind();
            if ((around == Tree.Kind.CONDITIONAL_AND || around == Tree.Kind.PARENTHESIZED)
                && tests.size() < 70 && source.kindOf(part) == TypeKind.BOOLEAN
                && !part.getKind().name().startsWith("CONDITIONAL")
                && source.canMove(part, variables)) {
                tests.add(source.textOf(part));
            }
        });
        String text = source.textOf(test);
        String whole = test.getKind() == Tree.Kind.CONDITIONAL_OR ? "(" + text + ")" : text;
        String hint = "This test is true too often. What else must be true here?";
        tests.removeIf(one -> one.isEmpty() || text.contains(one));
        for (String one : tests) {
            // A bound or a wall goes first, since it may guard an index. The rest may need
            // guarding.
            boolean guards = one.matches(".* (>= 0|< \\w+)|![\\w.]+");
            source.replace(test, guards ? one + " && " + whole : whole + " && " + one, 21, hint);
        }
    }
}
