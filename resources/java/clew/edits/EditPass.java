package clew.edits;

import clew.Edits;
import clew.Pass;
import clew.Reply;
import clew.Unit;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * Finds the small edits that might fix a program, and compiles many of them at once, each behind a
 * switch. They come in batches, the likeliest first, since a method's code is limited in size.
 *
 * <p>Its arguments are BATCH ROOTS STOPS: the edits are in the methods ROOTS and the methods that
 * they call, except STOPS. It answers these requests:
 *
 * <pre>
 * choose N    switches edit N on, and the rest off. With 0, none is on
 * reached     lists the edits whose switches have been passed while none was on
 * show N      gives the hint for edit N, the first line that it changes, the last, and the new file
 * </pre>
 */
public class EditPass implements Pass {
    /** The most characters of code in one batch. A method may have only 64 kB of bytecode. */
    private static final int MOST_CODE = 45_000;
    private static final int MOST_RETRIES = 6;

    /** The rewritten program reads this. */
    public static int chosen;
    private static boolean[] switched = {};
    private static boolean[] reached = {};
    /** A later batch of the same files needs no new search. */
    private static List<Source> sources = List.of();
    private static String searched = "";

    private int batchNumber;
    private Set<String> roots;
    private Set<String> stops;
    private final List<Edit> batch = new ArrayList<>();
    private boolean hasMore;
    private final Map<Integer, String> texts = new HashMap<>();
    private int retries;
    private boolean hasDropped;

    public EditPass() {}

    /** Whether the edit that is on changes this host. */
    public static boolean at(int host) {
        reached[host] |= chosen == 0;
        return switched[host];
    }

    @Override
    public void prepare(String[] arguments, List<Unit> units) {
        batchNumber = Integer.parseInt(arguments[0]);
        roots = Set.of(arguments[1].split(" "));
        stops = new HashSet<>(List.of(arguments[2].split(" ")));
        String key = arguments[1] + arguments[2]
            + units.stream().map(unit -> unit.text).reduce("", String::concat);
        if (!key.equals(searched)) {
            sources = new ArrayList<>();
            units.forEach(unit -> sources.add(new Source(unit)));
            search();
            searched = key;
        }
        List<Edit> all = new ArrayList<>();
        sources.forEach(source -> all.addAll(source.edits));
        all.sort(Comparator.comparingInt(edit -> edit.cost));
        Set<String> seen = new HashSet<>();
        Set<Edit.Host> hosts = new LinkedHashSet<>();
        int code = 0;
        for (Edit edit : all) {
            String same = edit.source.unit.file
                + edit.splices.stream()
                      .map(one -> " " + one.from + "-" + one.to + one.text)
                      .reduce("", String::concat);
            code += seen.add(same) ? edit.size() : 0;
            if (code / MOST_CODE == batchNumber && seen.add("taken " + same)) {
                batch.add(edit);
                edit.number = batch.size();
                hosts.addAll(edit.versions.keySet());
            }
        }
        hasMore = code / MOST_CODE > batchNumber;
        int count = 0;
        for (Edit.Host host : hosts) {
            host.number = count++;
        }
        chosen = 0;
        switched = new boolean[count];
        reached = new boolean[count];
    }

    private void search() {
        Map<Element, Runnable> bodies = new LinkedHashMap<>();
        Deque<Element> waiting = new ArrayDeque<>();
        for (Source source : sources) {
            source.forEach(source.unit.tree, tree -> {
                Tree parent = source.parents.get(tree);
                Element member = parent instanceof ClassTree ? source.unit.elementOf(tree) : null;
                if (member == null || member instanceof TypeElement
                    || source.unit.isSupport((TypeElement) member.getEnclosingElement())) {
                    return;
                }
                bodies.put(member, () -> searchIn(source, tree, waiting));
                String name = member.getSimpleName().toString();
                if ((source.unit.file == 0 || name.equals("main")) && roots.contains(name)) {
                    waiting.add(member);
                }
            });
        }
        while (!waiting.isEmpty()) {
            Runnable body = bodies.remove(waiting.remove());
            if (body != null) {
                body.run();
            }
        }
    }

    /** Finds the edits in a method, or in a field's initialiser. */
    private void searchIn(Source source, Tree member, Deque<Element> waiting) {
        boolean isMethod = member instanceof MethodTree;
        Tree body =
            isMethod ? ((MethodTree) member).getBody() : ((VariableTree) member).getInitializer();
        if (body == null
            || !isMethod
                && ((VariableElement) source.unit.elementOf(member)).getConstantValue() != null) {
            return;
        }
        // Fields and constructors are shared, so an edit there can hide a mistake elsewhere.
        source.extraCost = isMethod && ((MethodTree) member).getReturnType() != null ? 0 : 7;
        // A lambda or an inner class can use only variables that are set once.
        boolean hasInnerCode = source.textOf(body).matches(".*(->|\\bnew [^;]*\\)\\s*\\{).*");
        ExpressionEdits expressions = new ExpressionEdits(source, member);
        StatementEdits statements =
            isMethod ? new StatementEdits(source, (MethodTree) member) : null;
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                Tree test = Unit.testOf(tree);
                Tree parent = source.parents.get(tree);
                // A label must stay a constant, and so must the test of a loop that never ends.
                if (!source.isTyped(tree)
                    || parent instanceof CaseTree && tree instanceof ExpressionTree
                    || tree.getKind() == Tree.Kind.BOOLEAN_LITERAL
                        && source.parents.get(parent).getKind().name().endsWith("_LOOP")
                        && parent instanceof ParenthesizedTree
                    || test != null && !(tree instanceof IfTree)
                        && source.unit.isPause(tree, test)) {
                    return null;
                }
                if (tree instanceof VariableTree && !hasInnerCode) {
                    source.giveFirstValue((VariableTree) tree);
                }
                Element named = source.unit.elementOf(tree);
                if (named != null && !stops.contains(named.getSimpleName().toString())) {
                    waiting.add(named);
                }
                expressions.addFor(tree);
                if (statements != null
                    && (tree instanceof StatementTree || tree instanceof CaseTree)) {
                    statements.addFor(tree);
                }
                if (test != null && !(tree instanceof ForLoopTree)
                    && !(Unit.unwrapped(test) instanceof LiteralTree)) {
                    expressions.addMissingTests(
                        test, tree instanceof IfTree ? ((IfTree) tree).getThenStatement() : test);
                }
                return super.scan(tree, null);
            }
        }.scan(body, null);
    }

    @Override
    public String rewrite(Unit unit) {
        Map<Edit.Host, List<Edit>> byHost = new LinkedHashMap<>();
        for (Edit edit : batch) {
            if (edit.source.unit.file == unit.file && !edit.isDropped) {
                edit.versions.keySet().forEach(
                    host -> byHost.computeIfAbsent(host, any -> new ArrayList<>()).add(edit));
            }
        }
        List<Edit.Host> hosts = new ArrayList<>(byHost.keySet());
        Edits changes = new Edits();
        sources.get(unit.file).firstValues.forEach(changes::insert);
        // At one position, first close the hosts that end there, from the inside out. Then add a
        // gap, and then open the hosts that begin there, from the outside in.
        hosts.sort(Comparator.comparingInt(host -> host.to - host.from));
        hosts.stream()
            .filter(host -> host.to > host.from)
            .forEach(host
                -> changes.insert(host.to, host.isExpression ? ")/*}" + host.number + "*/" : "}"));
        hosts.sort(Comparator.comparingInt(
            host -> host.to == host.from ? Integer.MIN_VALUE : host.from - host.to));
        for (Edit.Host host : hosts) {
            changes.insert(host.from, switchFor(host, byHost.get(host)));
        }
        texts.put(unit.file, changes.appliedTo(unit.text));
        return texts.get(unit.file);
    }

    private static String switchFor(Edit.Host host, List<Edit> edits) {
        StringBuilder text = new StringBuilder(host.isExpression ? "("
                : host.to > host.from                            ? "{ if ("
                                                                 : " if (");
        text.append(RUNTIME)
            .append("at(")
            .append(host.number)
            .append(host.isExpression ? ") ? " : ")) {");
        for (Edit edit : edits) {
            boolean isLast = edit == edits.get(edits.size() - 1);
            String version = "/*<" + edit.number + "*/" + edit.versions.get(host) + "/*>*/";
            String test = RUNTIME + "chosen == " + edit.number;
            text.append(host.isExpression ? (isLast ? "" : test + " ? ") + "(" + version + ") : "
                    : isLast              ? "{" + version + "}"
                                          : "if (" + test + ") {" + version + "} else ");
        }
        return text.append(host.isExpression     ? ""
                           : host.to > host.from ? "} else "
                                                 : "} ")
            .toString();
    }

    /** An edit that does not compile is dropped. */
    @Override
    public void noteError(int file, int position) {
        String text = texts.getOrDefault(file, "");
        int opening = text.lastIndexOf("/*<", position);
        if (opening >= 0 && text.indexOf("/*>*/", opening) + "/*>*/)".length() >= position) {
            batch
                .get(Integer.parseInt(text.substring(opening + 3, text.indexOf('*', opening + 3)))
                    - 1)
                .isDropped = true;
            hasDropped = true;
        } else if (text.startsWith("*/", position - 2)
            && text.lastIndexOf("/*}", position) > text.lastIndexOf("/*>", position)) {
            // An edit has changed the host's type, so the member that follows does not exist.
            int host = Integer.parseInt(
                text.substring(text.lastIndexOf("/*}", position) + 3, position - 2));
            for (Edit edit : batch) {
                edit.isDropped |=
                    edit.versions.keySet().stream().anyMatch(one -> one.number == host);
            }
            hasDropped = true;
        }
    }

    @Override
    public boolean retry(List<Integer> sitesOfErrors) {
        // An edit may cause an error on another line, for example by removing a return.
        for (int risk = 0; risk < 2 && !hasDropped; risk++) {
            for (Edit edit : batch) {
                if (!edit.isDropped && isSuspect(edit, sitesOfErrors, risk)) {
                    edit.isDropped = true;
                    hasDropped = true;
                }
            }
        }
        boolean isWorthTrying = hasDropped && retries++ < MOST_RETRIES;
        hasDropped = false;
        return isWorthTrying;
    }

    private static boolean isSuspect(Edit edit, List<Integer> sites, int risk) {
        Unit unit = edit.source.unit;
        for (Map.Entry<Edit.Host, String> version : edit.versions.entrySet()) {
            Edit.Host host = version.getKey();
            String old = edit.source.flat.substring(host.from, host.to);
            for (int site : sites) {
                boolean isNear = jumpsIn(old) != jumpsIn(version.getValue()) && !host.isExpression
                    || site >= unit.site(host.from) && site <= unit.site(host.to);
                if (risk == 0 ? isNear : !host.isExpression) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int jumpsIn(String code) {
        return code.split("\\b(break|return)\\b", -1).length;
    }

    @Override
    public void describe(Reply reply) {
        reply.line(hasMore ? "more" : "last");
    }

    @Override
    public void answer(String[] request, Reply reply) {
        if (request[1].equals("reached")) {
            for (Edit edit : batch) {
                if (!edit.isDropped
                    && edit.versions.keySet().stream().anyMatch(host -> reached[host.number])) {
                    reply.line("edit")
                        .add(edit.number)
                        .add(edit.cost)
                        .add(edit.source.unit.site(edit.position));
                }
            }
        } else if (request[1].equals("choose")) {
            chosen = Integer.parseInt(request[2]);
            java.util.Arrays.fill(switched, false);
            if (chosen > 0) {
                batch.get(chosen - 1)
                    .versions.keySet()
                    .forEach(host -> switched[host.number] = true);
            }
        } else {
            Edit edit = batch.get(Integer.parseInt(request[2]) - 1);
            Unit unit = edit.source.unit;
            reply.line("shown").add(edit.hint).add(unit.site(edit.splices.get(0).from));
            reply.add(unit.site(edit.splices.get(edit.splices.size() - 1).to));
            reply.add(edit.appliedTo(unit.text, 0, unit.text.length()));
        }
    }
}
