package clew.lines;

import clew.Pass;
import clew.Unit;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Puts a call before each statement, which passes on the variables that can be read there. */
final class Statements extends Expressions {
    private final boolean withValues;
    private final boolean withContainers;
    private TypeElement type;
    private String function = "";
    /** The local variables that surely have a value. To read any other would not compile. */
    private Set<Element> readable = new LinkedHashSet<>();
    private Set<Element> declared = new LinkedHashSet<>();
    /** The statement being read, whose line has begun. */
    private Site current;
    private final List<Tree> pauses = new ArrayList<>();

    Statements(Unit unit, boolean withValues, boolean withContainers) {
        super(unit);
        this.withValues = withValues;
        this.withContainers = withContainers;
    }

    String rewrite() {
        new com.sun.source.util.TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree != null && !(tree instanceof IfTree) && Unit.testOf(tree) != null
                    && unit.isPause(tree, Unit.testOf(tree))) {
                    pauses.add(tree);
                }
                return super.scan(tree, null);
            }
        }.scan(unit.tree, null);
        scan(unit.tree.getTypeDecls(), null);
        return edits.appliedTo(unit.text);
    }

    @Override
    boolean watchesContainers() {
        return withContainers && withValues;
    }

    /** A delay loop's counter is not shown, since reading it would stop the loop being skipped. */
    private boolean isShown(Element variable) {
        return withValues && variable.getSimpleName().toString().matches("(?!_$).+")
            && pauses.stream().noneMatch(pause
                -> unit.usesOf(variable).stream().anyMatch(
                    use -> use >= unit.start(pause) && use < unit.end(pause)));
    }

    private Site site(int position) {
        List<String> names = new ArrayList<>();
        declared.stream().filter(readable::contains).filter(this::isShown).forEach(
            one -> names.add(one.getSimpleName().toString()));
        int line = (int) unit.tree.getLineMap().getLineNumber(position);
        Site site = new Site(unit.file, line, function, names);
        Site.ALL.add(site);
        return site;
    }

    private static String localsAt(Site site) {
        return "new java.lang.Object[] {" + String.join(",", site.locals) + "}";
    }

    private String reach(String method, Site site) {
        return call + "." + method + "(" + site.number + "," + localsAt(site) + ")";
    }

    /** Runs `inside`, and then forgets the variables that it declared or gave a value. */
    private void scoped(Runnable inside) {
        Set<Element> wereReadable = new LinkedHashSet<>(readable);
        Set<Element> wereDeclared = new LinkedHashSet<>(declared);
        inside.run();
        readable = wereReadable;
        declared = wereDeclared;
    }

    private void declare(VariableTree variable, boolean hasValue) {
        Element element = unit.elementOf(variable);
        declared.add(element);
        if (hasValue) {
            readable.add(element);
        }
    }

    /** A class or a lambda cannot read most of the variables around it. */
    private void apart(Runnable inside) {
        String outerCall = call;
        String outerFunction = function;
        Site outerSite = current;
        scoped(() -> {
            declared.clear();
            call = null;
            current = null;
            inside.run();
        });
        call = outerCall;
        function = outerFunction;
        current = outerSite;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        TypeElement outer = type;
        type = (TypeElement) unit.elementOf(tree);
        apart(() -> scan(tree.getMembers(), null));
        type = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null || unit.end(body) < 0) {
            return null;
        }
        Element method = unit.elementOf(tree);
        String className = type.getSimpleName().toString();
        boolean recurses = watchesContainers()
            && unit.usesOf(method).stream().anyMatch(
                use -> use > unit.start(body) && use < unit.end(body));
        String owner = !Unit.isStatic(method) ? "this"
            : className.isEmpty()             ? "null"
                                              : className + ".class";
        apart(() -> {
            function =
                method.getKind() == ElementKind.METHOD ? tree.getName().toString() : className;
            body(body, tree.getParameters(), recurses, owner);
        });
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        apart(() -> {
            if (tree.getBody() instanceof BlockTree) {
                function = "lambda";
                body((BlockTree) tree.getBody(), tree.getParameters(), false, "null");
            } else {
                scan(tree.getBody(), null);
            }
        });
        return null;
    }

    private void body(
        BlockTree body, List<? extends VariableTree> parameters, boolean recurses, String owner) {
        List<? extends StatementTree> statements = body.getStatements();
        int first = 0;
        int opening = unit.start(body) + 1;
        for (int at = 0; at < statements.size(); at++) {
            StatementTree one = statements.get(at);
            if (one.toString().matches("(?s)(this|(\\w+\\.)?super)\\(.*")) {
                first = at + 1;
                opening = Math.max(opening, unit.end(one));
            }
        }
        parameters.forEach(one -> declare(one, true));
        Site site = site(unit.start(body));
        call = "clew$" + site.number;
        edits.insert(opening,
            "var " + call + " = " + Pass.RUNTIME + "call(" + site.number + "," + recurses + ","
                + owner + "," + localsAt(site) + "); try {");
        statements(statements.subList(first, statements.size()));
        String thrown = call + "t";
        edits.insert(unit.end(body) - 1,
            (recurses ? "} catch (RuntimeException | Error " + thrown + ") {" + call
                        + ".threw(); throw " + thrown + ";"
                      : "")
                + "} finally {" + call + ".end();}");
    }

    private void statements(List<? extends StatementTree> statements) {
        int lastStart = -1;
        for (StatementTree one : statements) {
            // `int a, b;` is two statements that begin at one place.
            statement(one, unit.start(one) != lastStart);
            lastStart = unit.start(one);
        }
    }

    private void statement(StatementTree whole, boolean mayBegin) {
        StatementTree tree = whole;
        while (tree instanceof LabeledStatementTree) {
            tree = ((LabeledStatementTree) tree).getStatement();
        }
        if (unit.end(tree) <= unit.start(tree) || pauses.contains(tree)) {
            return;
        }
        boolean hasNoLine = tree instanceof BlockTree || tree instanceof ClassTree
            || tree instanceof TryTree || tree instanceof DoWhileLoopTree
            || tree.getKind() == Tree.Kind.EMPTY_STATEMENT || records(Unit.testOf(tree));
        if (!hasNoLine && mayBegin) {
            current = site(unit.start(tree));
            edits.insert(unit.start(whole), reach("line", current) + ";");
        }
        scan(tree, null);
    }

    private boolean records(Tree condition) {
        return withValues && call != null && isRecordable(condition) && !unit.isSupport(type);
    }

    /** The body of an `if` or a loop. `turning` is the loop's line, if each turn must begin it. */
    private void branch(StatementTree tree, Site turning) {
        if (tree.getKind() != Tree.Kind.EMPTY_STATEMENT) {
            edits.insert(
                unit.start(tree), turning == null ? "{" : "{" + reach("turn", turning) + ";");
            statement(tree, true);
            edits.insert(unit.end(tree), "}");
        }
    }

    /** Gives the line of a loop whose test is not recorded, or null. */
    private Site test(Tree condition) {
        if (!records(condition)) {
            Site own = current;
            scan(condition, null);
            return own;
        }
        current = site(unit.start(condition));
        condition(condition, current, reach("line", current));
        return null;
    }

    /** Records a boolean value like a test, such as in `return a && b`. */
    private void value(Tree tree) {
        if (tree != null && current != null && current.parts.isEmpty() && records(tree)
            && unit.typeOf(tree) != null && unit.typeOf(tree).getKind() == TypeKind.BOOLEAN) {
            condition(tree, current, call);
        } else {
            scan(tree, null);
        }
    }

    @Override
    public Void visitBlock(BlockTree tree, Void unused) {
        if (call == null) {
            return super.visitBlock(tree, null);
        }
        Set<Element> wereDeclared = new LinkedHashSet<>(declared);
        statements(tree.getStatements());
        declared = wereDeclared;
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        if (call == null) {
            return super.visitIf(tree, null);
        }
        test(tree.getCondition());
        Set<Element> before = new LinkedHashSet<>(readable);
        branch(tree.getThenStatement(), null);
        Set<Element> afterThen = readable;
        readable = before;
        if (tree.getElseStatement() != null) {
            branch(tree.getElseStatement(), null);
        }
        readable.retainAll(afterThen);
        return null;
    }

    private Void loop(Runnable inside, Runnable outsideMethod) {
        scoped(call == null ? outsideMethod : inside);
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        return loop(() -> branch(tree.getStatement(), test(tree.getCondition())),
            () -> super.visitWhileLoop(tree, null));
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        return loop(() -> {
            scoped(() -> branch(tree.getStatement(), null));
            test(tree.getCondition());
        }, () -> super.visitDoWhileLoop(tree, null));
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        return loop(() -> {
            Site own = current;
            current = null;
            scan(tree.getInitializer(), null);
            current = own;
            branch(tree.getStatement(), test(tree.getCondition()));
        }, () -> super.visitForLoop(tree, null));
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        return loop(() -> {
            Site own = current;
            scan(tree.getExpression(), null);
            declare(tree.getVariable(), true);
            branch(tree.getStatement(), own);
        }, () -> super.visitEnhancedForLoop(tree, null));
    }

    @Override
    public Void visitCase(CaseTree tree, Void unused) {
        // A case with an arrow has a body in place of statements.
        scoped(() -> {
            if (call == null || tree.getStatements() == null) {
                current = null;
                super.visitCase(tree, null);
            } else {
                statements(tree.getStatements());
            }
        });
        return null;
    }

    @Override
    public Void visitTry(TryTree tree, Void unused) {
        scoped(() -> {
            current = null;
            scan(tree.getResources(), null);
            scan(tree.getBlock(), null);
        });
        for (CatchTree handler : tree.getCatches()) {
            scoped(() -> {
                declare(handler.getParameter(), true);
                scan(handler.getBlock(), null);
            });
        }
        scoped(() -> scan(tree.getFinallyBlock(), null));
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        value(tree.getInitializer());
        // A pattern's variable has no value where the pattern did not match.
        if (call != null && unit.elementOf(tree) != null
            && unit.elementOf(tree).getKind().name().matches("(LOCAL|RESOURCE)_VARIABLE")) {
            declare(tree, tree.getInitializer() != null);
        }
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
        if (!(tree.getExpression() instanceof AssignmentTree)) {
            return scan(tree.getExpression(), null);
        }
        AssignmentTree assignment = (AssignmentTree) tree.getExpression();
        scan(assignment.getVariable(), null);
        value(assignment.getExpression());
        readable.add(unit.elementOf(assignment.getVariable()));
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        value(tree.getExpression());
        return null;
    }

    @Override
    public Void visitConditionalExpression(ConditionalExpressionTree tree, Void unused) {
        value(tree.getCondition());
        scan(tree.getTrueExpression(), null);
        return scan(tree.getFalseExpression(), null);
    }
}
