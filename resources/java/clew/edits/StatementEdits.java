package clew.edits;

import clew.Unit;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits to statements: one that is missing, extra or misplaced, or a missing or extra else. */
final class StatementEdits {
    private static final String DOES = "Look at what this statement does here.";
    private static final String WHERE = "Look at where this statement is: when does it run?";

    private static final Pattern SHAPE =
        Pattern.compile("(\\w+)\\s*(?:\\(|[-+]?=[^=]|\\+\\+|--|;)");
    private static final Pattern OFFSET = Pattern.compile("([^=]*[^-+=]=[^-+]+?)\\s*([-+]\\s*1)?;");

    private final Source source;
    private final Unit unit;
    private final MethodTree method;
    private final Vocabulary vocabulary;
    private final List<StatementTree> simple = new ArrayList<>();
    /** How often one kind of statement follows another, as in "push setBackground". */
    private final Map<String, Integer> sequences = new HashMap<>();
    private final Map<String, String> shapes = new HashMap<>();
    private final Map<String, Set<String>> words = new HashMap<>();

    StatementEdits(Source source, MethodTree method) {
        this.source = source;
        this.method = method;
        unit = source.unit;
        vocabulary = new Vocabulary(source, method);
        source.forEach(method.getBody(), tree -> {
            if (tree instanceof ExpressionStatementTree && !isInHeader(tree)
                && !source.textOf(tree).matches("(this|super)\\s*\\(.*")) {
                simple.add((StatementTree) tree);
            }
            List<Tree> row = rowOf(tree);
            for (int at = 0; at <= row.size() && !row.isEmpty(); at++) {
                sequences.merge(shapeAt(row, at - 1) + " " + shapeAt(row, at), 1, Integer::sum);
            }
        });
    }

    private boolean isInHeader(Tree tree) {
        Tree parent = source.parents.get(tree);
        return parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != tree;
    }

    /**
     * A "row": the statements of a block or a case, or the one-statement body of an if or a loop.
     */
    private List<Tree> rowOf(Tree tree) {
        List<Tree> row = new ArrayList<>();
        if (tree instanceof BlockTree) {
            row.addAll(((BlockTree) tree).getStatements());
        } else if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) {
            row.addAll(((CaseTree) tree).getStatements());
        } else if (bodiesOf(source.parents.get(tree)).contains(tree)) {
            row.add(tree);
        }
        row.removeIf(one -> !source.isTyped(one));
        return row;
    }

    /** The bodies of a loop or an if, including every branch of an else-if chain. */
    private static List<Tree> bodiesOf(Tree tree) {
        List<Tree> bodies = new ArrayList<>();
        if (tree instanceof IfTree) {
            Tree otherwise = ((IfTree) tree).getElseStatement();
            bodies.add(((IfTree) tree).getThenStatement());
            bodies.addAll(otherwise instanceof IfTree ? bodiesOf(otherwise)
                    : otherwise == null               ? List.of()
                                                      : List.of(otherwise));
        } else if (tree instanceof WhileLoopTree) {
            bodies.add(((WhileLoopTree) tree).getStatement());
        } else if (tree instanceof DoWhileLoopTree) {
            bodies.add(((DoWhileLoopTree) tree).getStatement());
        } else if (tree instanceof ForLoopTree) {
            bodies.add(((ForLoopTree) tree).getStatement());
        } else if (tree instanceof EnhancedForLoopTree) {
            bodies.add(((EnhancedForLoopTree) tree).getStatement());
        }
        return bodies;
    }

    private String shapeAt(List<Tree> row, int at) {
        return at < 0 || at >= row.size() ? "-" : shapeOf(source.textOf(row.get(at)));
    }

    /** The method that a statement calls or the name that it sets, without its direction. */
    private String shapeOf(String text) {
        return shapes.computeIfAbsent(text, any -> {
            Matcher word = SHAPE.matcher(text);
            return word.find()
                ? word.group(1).replaceAll("(?i)north|south|east|west|right|bottom", "")
                : "?";
        });
    }

    private static boolean isJump(Tree tree) {
        return tree.getKind().name().matches("BREAK|CONTINUE|RETURN|THROW");
    }

    /** Whether the method still compiles without it. */
    private boolean isRemovable(Tree tree) {
        return !(tree instanceof VariableTree || tree instanceof ClassTree
            || tree instanceof ReturnTree && ((ReturnTree) tree).getExpression() != null
            || source.textOf(tree).matches("(this|super)\\s*\\(.*"));
    }

    void addFor(Tree tree) {
        List<Tree> row = rowOf(tree);
        if (tree instanceof BlockTree || !row.isEmpty()) {
            insertions(tree, row);
        }
        for (int at = 0; at < row.size(); at++) {
            Tree one = row.get(at);
            Tree next = at + 1 < row.size() ? row.get(at + 1) : null;
            if (isRemovable(one)) {
                // A statement with the same neighbours in other branches is rarely misplaced.
                boolean isUsual = at > 0
                    && sequences.getOrDefault(shapeAt(row, at - 1) + " " + shapeAt(row, at), 0) > 1
                    && sequences.getOrDefault(shapeAt(row, at) + " " + shapeAt(row, at + 1), 0) > 1;
                removals(one, tree, at == 0, !isUsual && (next == null || isJump(next)));
            }
            if (next != null) {
                neighbours(one, next, row.subList(at + 1, row.size()));
            }
            if (one instanceof IfTree || one instanceof WhileLoopTree) {
                branches(one);
            }
        }
    }

    private Edit without(Tree tree, int cost, String hint) {
        return new Edit(source, cost, source.start(tree), hint)
            .splice(source.start(tree), source.end(tree), source.hostOf(tree).isBody ? "{}" : "")
            .version(source.hostOf(tree), "");
    }

    private void rewrite(
        Tree tree, int from, int to, String text, int cost, int blamed, String hint) {
        new Edit(source, cost, blamed, hint)
            .splice(from, to, text)
            .version(source.hostOf(tree),
                source.flat.substring(source.start(tree), from) + text
                    + source.flat.substring(to, source.end(tree)));
    }

    /** Puts a statement before the one at that place in a row, or at its end. */
    private void insert(
        Edit edit, Tree owner, List<Tree> row, int at, String text, boolean staysAbove) {
        if (!row.isEmpty() && row.get(0) == owner) {
            String old = owner.getKind() == Tree.Kind.EMPTY_STATEMENT ? "" : source.textOf(owner);
            edit.splice(
                    source.start(owner), source.start(owner), "{ " + (at == 0 ? text + " " : ""))
                .splice(source.end(owner), source.end(owner), (at == 0 ? "" : " " + text) + " }")
                .version(source.hostOf(owner), at == 0 ? text + old : old + text);
            return;
        }
        int gap = at > 0    ? source.end(row.get(at - 1))
            : row.isEmpty() ? source.start(owner) + 1
                            : source.start(row.get(0));
        int place = staysAbove || at == row.size() ? gap : source.start(row.get(at));
        edit.splice(
                place, place, place == gap && (at > 0 || row.isEmpty()) ? " " + text : text + " ")
            .version(source.gapAt(gap), text);
    }

    private void removals(Tree tree, Tree owner, boolean isFirst, boolean isLast) {
        String text = source.textOf(tree);
        without(tree, tree instanceof ExpressionStatementTree || isJump(tree) ? 18 : 30, DOES);
        if (isJump(tree)) {
            for (String other : jumpsAt(tree)) {
                if (!other.equals(text)) {
                    rewrite(tree, source.start(tree), source.end(tree), other, 12,
                        source.start(tree),
                        "Look at where the program continues after " + source.quoted(tree) + ".");
                }
            }
        }
        // Move the statement out by one or two blocks.
        Tree outer = owner;
        for (int levels = 0;
            levels < 2 && (outer = source.parents.get(outer)) != null && outer != method;) {
            List<Tree> row = rowOf(source.parents.get(outer));
            int at = row.indexOf(outer);
            if (at < 0 || !source.canMove(tree, source.variablesAt(outer))) {
                continue;
            }
            boolean endsRow = at + 1 == row.size();
            if (!isJump(tree) || endsRow && jumpsAt(source.parents.get(outer)).contains(text)) {
                insert(without(tree, (isLast ? 13 : 23) + 3 * levels, WHERE),
                    source.parents.get(outer), row, at + 1, text, true);
            }
            if (!isJump(tree)) {
                insert(without(tree, (isFirst ? 14 : 21) + 6 * levels, WHERE),
                    source.parents.get(outer), row, at, text, false);
            }
            levels++;
        }
    }

    /** Two statements in the wrong order, or one that belongs inside the other. */
    private void neighbours(Tree one, Tree next, List<Tree> rest) {
        for (Tree moved : List.of(one, next)) {
            Tree other = moved == one ? next : one;
            for (Tree body : isRemovable(moved) ? bodiesOf(other) : List.<Tree>of()) {
                List<Tree> row = rowOf(body);
                boolean endsInJump = !row.isEmpty() && isJump(row.get(row.size() - 1));
                if (body.getKind() == Tree.Kind.EMPTY_STATEMENT && moved == next) {
                    new Edit(source, 9, source.start(body),
                        "Look at which statements the test on this line controls.")
                        .splice(source.start(body), source.end(body), "")
                        .version(source.hostOf(body), source.textOf(next))
                        .version(source.hostOf(next), "");
                } else if (!(endsInJump && (isJump(moved) || row.get(0) == body))) {
                    insert(without(moved, 16, WHERE), body, row,
                        moved == one ? 0 : row.size() - (endsInJump ? 1 : 0), source.textOf(moved),
                        true);
                }
            }
        }
        if (one instanceof VariableTree && ((VariableTree) one).getInitializer() != null) {
            rest.stream()
                .filter(later -> later.getKind().name().endsWith("_LOOP"))
                .findFirst()
                .ifPresent(loop -> setOnEachTurn((VariableTree) one, loop));
        }
        if (isRemovable(one) && !isJump(one)) {
            Tree owner = source.parents.get(one);
            List<Tree> row = rowOf(owner);
            for (int past = 0; past < Math.min(rest.size(), 4) && !isJump(rest.get(past)); past++) {
                insert(without(one, 17 + 3 * past, WHERE), owner, row, row.indexOf(one) + past + 2,
                    source.textOf(one), true);
            }
        }
        if (isRemovable(next) && !isJump(next)) {
            Tree owner = source.parents.get(next);
            List<Tree> row = rowOf(owner);
            for (int at = row.indexOf(one), cost = 18;
                at >= 0 && cost < 30 && source.canMove(next, source.variablesAt(row.get(at)));
                at--, cost += 3) {
                insert(without(next, cost, WHERE), owner, row, at, source.textOf(next), false);
            }
        }
        if (lacksElse(one) && isRemovable(next) && !isJump(next)) {
            int all = 1;
            while (all < rest.size() && lacksElse(rest.get(all - 1))
                && rest.get(all) instanceof IfTree) {
                all++;
            }
            for (int count : new LinkedHashSet<>(List.of(1, all))) {
                Edit edit = new Edit(source, count == 1 ? 12 : 16, source.start(next),
                    "Look at whether this may run after the test above it was true.");
                StringBuilder chain = new StringBuilder(source.textOf(one));
                for (Tree link : rest.subList(0, count)) {
                    edit.splice(source.start(link), source.start(link), "else ")
                        .version(source.hostOf(link), "");
                    chain.append(" else ").append(source.textOf(link));
                }
                edit.version(source.hostOf(one), chain.toString());
            }
        }
    }

    /** A variable that is set before a loop, and never in it. */
    private void setOnEachTurn(VariableTree variable, Tree loop) {
        Tree body = bodiesOf(loop).get(0);
        String name = variable.getName().toString();
        String value = source.textOf(variable.getInitializer());
        if (wordsOf(source.textOf(body)).contains(name) && !value.startsWith("{")
            && !source.textOf(loop).matches(
                ".*(?<![.\\w])" + Pattern.quote(name) + "\\s*([-+]?=[^=]|\\+\\+|--).*")) {
            insert(new Edit(source, 16, source.start(variable), WHERE), body, rowOf(body), 0,
                name + " = " + value + ";", false);
        }
    }

    private static boolean lacksElse(Tree tree) {
        while (tree instanceof IfTree) {
            tree = ((IfTree) tree).getElseStatement();
            if (tree == null) {
                return true;
            }
        }
        return false;
    }

    private void branches(Tree tree) {
        int start = source.start(tree);
        String when = "Look at how often this must run.";
        if (tree instanceof WhileLoopTree) {
            rewrite(tree, start, start + "while".length(), "if", 16, start, when);
            return;
        }
        if (((IfTree) tree).getElseStatement() == null) {
            rewrite(tree, start, start + "if".length(), "while", 16, start, when);
        }
        Edit all = null;
        for (Tree link = tree; link instanceof IfTree && ((IfTree) link).getElseStatement() != null;
            link = ((IfTree) link).getElseStatement()) {
            Tree otherwise = ((IfTree) link).getElseStatement();
            int from = source.flat.indexOf("else", source.end(((IfTree) link).getThenStatement()));
            String hint = "Look at when this is skipped because of the test above it.";
            rewrite(tree, from, from + "else".length(), "", 12, from, hint);
            if (otherwise instanceof IfTree) {
                all = all == null ? new Edit(source, 16, from, hint) : all;
                all.splice(from, from + "else".length(), "");
                all.version(
                    source.hostOf(tree), all.appliedTo(source.flat, start, source.end(tree)));
                // Move this branch before all the others.
                int end = source.end(((IfTree) otherwise).getThenStatement());
                String branch = source.flat.substring(source.start(otherwise), end);
                Edit first = new Edit(
                    source, 17, source.start(otherwise), "Look at the order of these tests.");
                first.splice(start, start, branch + " else ").splice(from, end, "");
                first.version(
                    source.hostOf(tree), first.appliedTo(source.flat, start, source.end(tree)));
            }
        }
    }

    private List<String> jumpsAt(Tree tree) {
        Set<String> jumps = new LinkedHashSet<>();
        for (Tree outer = tree; outer != method; outer = source.parents.get(outer)) {
            if (outer instanceof LambdaExpressionTree || outer instanceof ClassTree) {
                return new ArrayList<>(jumps);
            }
            if (outer.getKind().name().endsWith("_LOOP")) {
                jumps.addAll(List.of("break;", "continue;"));
            } else if (outer instanceof CaseTree) {
                jumps.add("break;");
            }
        }
        if (method.getReturnType() != null
            && source.kindOf(method.getReturnType()) == TypeKind.VOID) {
            jumps.add("return;");
        }
        return new ArrayList<>(jumps);
    }

    /** Statements that a row may be missing, with their costs. `last` ends the row. */
    private Map<String, Integer> candidates(Tree owner, Tree last) {
        Map<String, Integer> found = new LinkedHashMap<>();
        List<VariableElement> variables = source.variablesAt(last);
        Tree near = owner == method.getBody() ? owner : source.parents.get(owner);
        near = near instanceof IfTree ? ((IfTree) near).getElseStatement() == owner ? near : owner
                                      : near;
        Set<String> cells = vocabulary.cellsIn(near, last);
        if (source.parents.get(owner) instanceof IfTree) {
            cells.addAll(
                vocabulary.cellsIn(((IfTree) source.parents.get(owner)).getCondition(), last));
        }
        for (String cell : cells) {
            vocabulary.actions().forEach(action -> found.put(cell + action + ";", 25));
        }
        if (owner == method.getBody()) {
            vocabulary.sweeps().forEach(sweep -> found.put(sweep, 25));
        }
        for (VariableElement one : variables) {
            Element type = unit.task.getTypes().asElement(one.asType());
            if (one.asType().getKind() == TypeKind.BOOLEAN
                && one.getKind() != ElementKind.PARAMETER) {
                found.put(one.getSimpleName() + " = true;", 24);
                found.put(one.getSimpleName() + " = false;", 25);
            } else if (one.asType().toString().equals("boolean[][]")) {
                vocabulary.pairsIn(near, last)
                    .forEach(pair
                        -> found.put(
                            one.getSimpleName() + "[" + String.join("][", pair) + "] = true;", 25));
            } else if (one.asType().getKind() == TypeKind.INT
                && one.getKind() == ElementKind.LOCAL_VARIABLE) {
                found.put(one.getSimpleName() + "++;", 29);
                found.put(one.getSimpleName() + "--;", 29);
            } else if (isText(one)) {
                Stream
                    .concat(Stream.of("\"|\"", "\"\\n\""),
                        variables.stream()
                            .filter(other -> other != one && isText(other))
                            .map(other -> other.getSimpleName().toString()))
                    .forEach(more -> found.put(one.getSimpleName() + " += " + more + ";", 25));
            } else if (vocabulary.isCell(one.asType())) {
                cells.forEach(cell -> found.put(one.getSimpleName() + " = " + cell + ";", 28));
            } else if (type instanceof TypeElement
                && (unit.isA(type, "java.util.Collection") || unit.isSupport((TypeElement) type)
                    || !type.getKind().isClass())) {
                containerCalls(one, (TypeElement) type, cells, vocabulary.pairsIn(near, last),
                    variables, found);
            }
        }
        for (Tree one : simple) {
            if (source.canMove(one, variables)) {
                found.put(source.textOf(one), 22);
                // Branches often differ only in an offset, as in "next = col + 1;".
                Matcher sum = OFFSET.matcher(source.textOf(one));
                if (source.kindOf(((ExpressionStatementTree) one).getExpression()) == TypeKind.INT
                    && sum.matches()) {
                    List.of(";", " + 1;", " - 1;")
                        .forEach(ending -> found.putIfAbsent(sum.group(1) + ending, 25));
                }
            }
        }
        // A variable that is set once, where it should be set on every turn.
        source.forEach(method.getBody(), tree -> {
            Tree value =
                tree instanceof VariableTree ? ((VariableTree) tree).getInitializer() : null;
            if (value != null && variables.contains(unit.elementOf(tree))
                && source.parents.get(tree) != owner
                && source.flat.charAt(source.start(value)) != '{') {
                found.put(((VariableTree) tree).getName() + " = " + source.textOf(value) + ";", 26);
            }
        });
        if (source.textOf(method).contains("System.out")) {
            List.of("println()", "print(\"|\")", "print(\" \")", "print(\"   \")", "print(\"---\")",
                    "println(\"|\")")
                .forEach(call
                    -> found.put("System.out." + call + ";",
                        // After the loop that prints a row.
                        call.startsWith("println") && last instanceof ForLoopTree ? 18 : 25));
        }
        for (Element one : unit.elementOf(method).getEnclosingElement().getEnclosedElements()) {
            if (one.getKind() == ElementKind.METHOD && one != unit.elementOf(method)
                && owner == method.getBody()) {
                String parameters = ((ExecutableElement) one)
                                        .getParameters()
                                        .stream()
                                        .map(each -> each.asType().toString())
                                        .reduce("", String::concat);
                if (parameters.matches("|boolean")) {
                    found.put(one.getSimpleName() + (parameters.isEmpty() ? "();" : "(true);"), 26);
                }
            }
        }
        return found;
    }

    private static boolean isText(VariableElement variable) {
        return variable.getKind() == ElementKind.LOCAL_VARIABLE
            && variable.asType().toString().equals("java.lang.String");
    }

    private void containerCalls(Element container, TypeElement type, Set<String> cells,
        Set<List<String>> pairs, List<VariableElement> variables, Map<String, Integer> found) {
        Set<String> methods = new HashSet<>();
        unit.task.getElements().getAllMembers(type).forEach(
            one -> methods.add(one.getSimpleName().toString()));
        String name = container.getSimpleName().toString();
        String holds =
            container.asType().toString().replaceFirst("[^<]*<?", "").replaceFirst(">$", "");
        String put =
            methods.contains("push") && source.textOf(method).contains(".push") ? "push" : "add";
        Set<String> items =
            new LinkedHashSet<>(String.valueOf(unit.cellType()).equals(holds) ? cells : Set.of());
        pairs.stream()
            .filter(any -> holds.equals("int[]"))
            .forEach(pair -> items.add("new int[] {" + String.join(", ", pair) + "}"));
        variables.stream()
            .filter(one -> one.asType().toString().equals(holds))
            .forEach(one -> items.add(one.getSimpleName().toString()));
        items.stream()
            .filter(any -> methods.contains(put))
            .forEach(item -> found.put(name + "." + put + "(" + item + ");", 24));
        if (unit.isA(type, "java.util.List") && !unit.isA(type, "java.util.Stack")) {
            found.put("java.util.Collections.shuffle(" + name + ");", 24);
        }
        for (String call : List.of("pop", "remove", "clear")) {
            if (methods.contains(call)
                && !(call.equals("remove") && unit.isA(type, "java.util.List")
                    && !unit.isA(type, "java.util.Queue"))) {
                found.put(name + "." + call + "();", call.equals("clear") ? 32 : 23);
                variables.stream()
                    .filter(one -> one.asType().toString().equals(holds) && !call.equals("clear"))
                    .forEach(one
                        -> found.put(one.getSimpleName() + " = " + name + "." + call + "();", 25));
            }
        }
    }

    private void insertions(Tree owner, List<Tree> row) {
        String hint = "A statement is missing next to this line.";
        boolean endsInJump = !row.isEmpty() && isJump(row.get(row.size() - 1));
        int end = row.size() - (endsInJump ? 1 : 0);
        int first =
            !row.isEmpty() && source.textOf(row.get(0)).matches("(this|super)\\s*\\(.*") ? 1 : 0;
        Tree last = row.isEmpty() ? owner : row.get(row.size() - 1);
        if (!endsInJump && owner != method.getBody()) {
            boolean endsCase =
                owner instanceof CaseTree || source.parents.get(owner) instanceof CaseTree;
            for (String jump : jumpsAt(last)) {
                insert(new Edit(source, endsCase && jump.equals("break;") ? 9 : 21,
                           row.isEmpty() ? source.start(owner) : source.end(last) - 1, hint),
                    owner, row, end, jump, true);
            }
        }
        Set<String> present = new HashSet<>();
        row.forEach(one -> present.add(source.textOf(one)));
        Map<String, Integer> candidates = candidates(owner, last);
        // A search that gives up at a dead end, where it should go back.
        if (!row.isEmpty() && isRemovable(last)
            && (isJump(last) || source.textOf(last).matches("\\w+\\s*=\\s*(true|false)\\s*;"))) {
            candidates.keySet()
                .stream()
                .filter(text -> text.endsWith(".pop();"))
                .forEach(text
                    -> rewrite(last, source.start(last), source.end(last), text, 22,
                        source.start(last), DOES));
        }
        Set<String> usual = shapesOfOtherBranches(owner);
        row.forEach(one -> usual.remove(shapeOf(source.textOf(one))));
        candidates.forEach((text, cost) -> {
            // In each run of simple statements, try both ends and the most likely place.
            for (int from = first, to; from <= end; from = to + 1) {
                int best = -1;
                for (to = from; to < end && !isCompound(row.get(to));) {
                    to++;
                }
                for (int at = from; at <= to; at++) {
                    best = isKnownAt(text, row, at)
                            && (best < 0 || likeness(text, row, at) > likeness(text, row, best))
                        ? at
                        : best;
                }
                // The first cell is put in just before the loop that takes it out.
                if (best >= 0 && to < end && text.matches("\\w+\\.(push|add)\\(.*")
                    && row.get(to).getKind().name().endsWith("_LOOP")) {
                    best = to;
                }
                for (int at :
                    best < 0 ? Set.<Integer>of() : new LinkedHashSet<>(List.of(best, to, from))) {
                    if (!isKnownAt(text, row, at)
                        || to > from && present.contains(text) && at != best) {
                        continue;
                    }
                    boolean staysAbove = at > 0
                        && (at == row.size()
                            || overlap(text, row.get(at - 1)) >= overlap(text, row.get(at)));
                    int blamed = row.isEmpty() ? source.start(owner)
                        : staysAbove           ? source.end(row.get(at - 1)) - 1
                                               : source.start(row.get(at));
                    int extra = (at == best ? 0 : 8) + (present.contains(text) ? 8 : 0)
                        - (row.isEmpty() || usual.contains(shapeOf(text)) ? 3 : 0)
                        - Math.max(likeness(text, row, at) - 4, 0) * 2 / 3;
                    insert(new Edit(source, cost + extra, blamed, hint), owner, row, at, text,
                        staysAbove);
                }
            }
        });
    }

    /** The kinds of statement that at least two other branches of its chain of ifs have. */
    private Set<String> shapesOfOtherBranches(Tree branch) {
        Tree chain = source.parents.get(branch);
        while (source.parents.get(chain) instanceof IfTree) {
            chain = source.parents.get(chain);
        }
        Set<String> once = new HashSet<>();
        Set<String> twice = new HashSet<>();
        for (Tree body : bodiesOf(chain)) {
            rowOf(body)
                .stream()
                .map(one -> shapeOf(source.textOf(one)))
                .distinct()
                .filter(shape -> !once.add(shape))
                .forEach(twice::add);
        }
        return twice;
    }

    private static boolean isCompound(Tree tree) {
        return !(tree instanceof ExpressionStatementTree || tree instanceof VariableTree);
    }

    /** Whether the statement uses no variable that is declared at that place or later. */
    private boolean isKnownAt(String text, List<Tree> row, int at) {
        Set<String> words = wordsOf(text);
        return row.subList(at, row.size())
            .stream()
            .noneMatch(one
                -> one instanceof VariableTree
                    && words.contains(((VariableTree) one).getName().toString()));
    }

    private int likeness(String text, List<Tree> row, int at) {
        String shape = shapeOf(text);
        return (sequences.containsKey(shapeAt(row, at - 1) + " " + shape) ? 4 : 0)
            + (sequences.containsKey(shape + " " + shapeAt(row, at)) ? 4 : 0)
            + Math.max(at > 0 ? overlap(text, row.get(at - 1)) : 0,
                at < row.size() ? overlap(text, row.get(at)) : 0);
    }

    /** How many of its words a statement shares with another, on a scale from 0 to 4. */
    private int overlap(String text, Tree other) {
        Set<String> words = new HashSet<>(wordsOf(text));
        int all = words.size();
        words.retainAll(isCompound(other) ? Set.of() : wordsOf(source.textOf(other)));
        return 4 * words.size() / Math.max(all, 1);
    }

    private Set<String> wordsOf(String text) {
        return words.computeIfAbsent(text, any -> new HashSet<>(List.of(text.split("\\W+"))));
    }
}
