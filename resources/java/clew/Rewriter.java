package clew;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Adds calls to the Probe to a source file. Every statement stays on its line. */
final class Rewriter extends UnitScanner {
    private final Build build;
    private final int file;
    private final Reply reply;
    private final Edits edits = new Edits();

    private boolean inMain;
    private boolean inSupport;
    private Method method = new Method(null);

    /** What is known of the method that is being read. */
    private static final class Method {
        final Element element;
        boolean hasLoop;
        boolean callsItself;
        int loops;
        int breakables;
        int outerLoop;

        Method(Element element) {
            this.element = element;
        }
    }

    Rewriter(Build build, JavacTask task, CompilationUnitTree unit, int file, Reply reply) {
        super(task, unit);
        this.build = build;
        this.file = file;
        this.reply = reply;
    }

    String rewrite(String source) {
        scan(unit, null);
        return edits.appliedTo(source);
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        TypeElement type = (TypeElement) elementOf(tree);
        String name = task.getElements().getBinaryName(type).toString();
        boolean wasInMain = inMain;
        boolean wasInSupport = inSupport;
        inMain = name.equals(build.mainName);
        inSupport = !inMain && (inSupport || isSupport(type));
        if (inSupport) {
            build.supportClasses.add(name);
        }
        super.visitClass(tree, null);
        // Loading a look and feel takes longer than all the mazes together.
        if (type.getSuperclass().toString().equals("javax.swing.JPanel")
                && !declares(type, Set.of("updateui"))) {
            edits.insert(end(tree) - 1, "public void updateUI() { clew.Probe.dress(this); }");
        }
        inMain = wasInMain;
        inSupport = wasInSupport;
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        if (tree.getModifiers().getFlags().contains(Modifier.STATIC)) {
            build.hasStaticState |= ((VariableElement) elementOf(tree)).getConstantValue() == null;
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null || end(body) < 0) {
            return null;
        }
        ExecutableElement element = (ExecutableElement) elementOf(tree);
        Method outer = method;
        method = new Method(element);
        StringBuilder opening = edits.insert(start(body) + 1, "");
        scan(body, null);
        if (element.getKind() == ElementKind.CONSTRUCTOR) {
            if (inMain) {
                List<? extends StatementTree> all = body.getStatements();
                boolean delegates = !all.isEmpty() && end(all.get(0)) >= 0
                        && all.get(0).toString().matches("(?s)(this|super)\\(.*");
                (delegates ? edits.insertFirst(end(all.get(0))) : opening)
                        .append("clew.Probe.made(this, new int[] {")
                        .append(parametersOf(element, Set.of(TypeKind.INT)))
                        .append("});");
            }
        } else if (!inSupport) {
            watch(tree, element, opening);
        }
        if (inMain) {
            reply.line("method")
                    .add(element.getSimpleName().toString())
                    .add(site(nameAt(tree)))
                    .add(tree.getParameters().size())
                    .add(method.hasLoop || method.callsItself ? 1 : 0)
                    .add(parametersOf(element, Set.of(TypeKind.INT, TypeKind.BOOLEAN)));
        }
        method = outer;
        return null;
    }

    private void watch(MethodTree tree, ExecutableElement element, StringBuilder opening) {
        String name = inMain ? '"' + tree.getName().toString() + '"' : "null";
        opening.append(element.getReturnType().getKind() == TypeKind.VOID
                        ? "if (clew.Probe.skips(" + name + ")) return;"
                        : "");
        opening.append("clew.Probe.enter(" + name + "," + site(nameAt(tree)) + "); try {");
        if (method.callsItself) {
            opening.append("clew.Probe.recurse(new Object[] {");
            for (VariableTree parameter : tree.getParameters()) {
                opening.append(parameter.getName()).append(',');
            }
            opening.append("});");
        }
        edits.insert(end(tree) - 1, "} finally { clew.Probe.leave(); }");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        scan(tree.getCondition(), null);
        return loop(tree, tree.getStatement());
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        loop(tree, tree.getStatement());
        return scan(tree.getCondition(), null);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        scan(tree.getExpression(), null);
        return loop(tree, tree.getStatement());
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        scan(tree.getInitializer(), null);
        scan(tree.getCondition(), null);
        scan(tree.getUpdate(), null);
        StatementTree body = tree.getStatement();
        boolean onlyDelays = !tree.getUpdate().isEmpty()
                && (body.getKind() == Tree.Kind.EMPTY_STATEMENT
                        || body instanceof BlockTree
                                && ((BlockTree) body).getStatements().isEmpty());
        return onlyDelays ? null : loop(tree, body);
    }

    private Void loop(Tree tree, StatementTree body) {
        method.hasLoop = true;
        if (method.loops == 0) {
            method.outerLoop = site(start(tree));
        }
        String turn = "{ clew.Probe.turn(" + site(start(tree)) + "," + method.loops + ");";
        method.loops++;
        method.breakables++;
        wrap(body, turn, "}");
        method.loops--;
        method.breakables--;
        return null;
    }

    @Override
    public Void visitSwitch(SwitchTree tree, Void unused) {
        method.breakables++;
        super.visitSwitch(tree, null);
        method.breakables--;
        return null;
    }

    @Override
    public Void visitBreak(BreakTree tree, Void unused) {
        // The compiler adds breaks of its own to a switch with arrows.
        boolean isTyped = end(tree) > start(tree);
        if (isTyped && method.loops > 0 && (method.breakables == 1 || tree.getLabel() != null)) {
            jump(tree, null);
        }
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (end(tree) < 0) {
            return super.visitReturn(tree, null);
        }
        jump(tree, tree.getExpression());
        return null;
    }

    private void jump(Tree tree, Tree value) {
        edits.insert(start(tree),
                "{ clew.Probe.jump(" + site(start(tree)) + ","
                        + (method.loops > 0 ? method.outerLoop : -1) + ");");
        scan(value, null);
        edits.insert(end(tree), "}");
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        if (tree.getArguments().isEmpty() && tree.getClassBody() == null
                && typeOf(tree).toString().equals("java.util.Random")) {
            edits.insert(end(tree) - 1, "clew.Probe.seed()");
        }
        return super.visitNewClass(tree, null);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        Element field = elementOf(tree.getVariable());
        int flag = field != null && field.getKind() == ElementKind.FIELD
                        && field.asType().getKind() == TypeKind.BOOLEAN && !isStatic(field)
                        && isCell(field.getEnclosingElement())
                ? Subject.flagNamed(nameOf(field))
                : 0;
        if (flag == 0
                || method.element != null && inSupport
                        && method.element.getKind() == ElementKind.CONSTRUCTOR) {
            return super.visitAssignment(tree, null);
        }
        wrap(tree.getExpression(),
                "clew.Probe.set(" + site(start(tree)) + "," + flag + ","
                        + holdReceiver(tree.getVariable()) + ",",
                ")");
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Tree select = tree.getMethodSelect();
        Element called = elementOf(select);
        if (end(tree) < 0 || !(called instanceof ExecutableElement)) {
            return super.visitMethodInvocation(tree, null);
        }
        Element owner = called.getEnclosingElement();
        String fullName = owner + "." + called.getSimpleName();
        Tree receiver = receiverOf(select);
        List<? extends Tree> arguments = tree.getArguments();
        Tree last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        int site = site(end(select));
        method.callsItself |= called.equals(method.element);

        if (STAND_INS.containsKey(fullName)) {
            edits.replace(start(select), end(select), "clew.Probe." + STAND_INS.get(fullName));
            scan(arguments, null);
        } else if (TASKS.containsKey(fullName) && receiver != null) {
            wrap(receiver, "clew.Probe." + TASKS.get(fullName) + "(", "");
            edits.replace(end(receiver), end(tree), ")");
        } else if (nameOf(called).equals("setbackground") && isA(owner, "java.awt.Component")
                && arguments.size() == 1 && typeOf(last).toString().equals("java.awt.Color")) {
            wrap(last, "clew.Probe.paint(" + site + "," + holdReceiver(select) + ",", ")");
        } else if (inSupport || receiver == null || isStatic(called)
                || !watchContainer(tree, called, receiver, site)) {
            watchOtherCall(tree, called, receiver, site);
        }
        return null;
    }

    /** Tells the Probe the line, if the call may lead to something that it records. */
    private void watchOtherCall(
            MethodInvocationTree tree, Element called, Tree receiver, int site) {
        Element owner = called.getEnclosingElement();
        boolean acts = isCell(owner) && !nameOf(called).startsWith("get")
                || owner.toString().equals("java.io.PrintStream");
        if (acts && !inSupport && receiver != null && !isStatic(called)) {
            wrap(receiver, "clew.Probe.at(" + site + ",", ")");
        } else {
            scan(tree.getMethodSelect(), null);
        }
        for (Tree argument : tree.getArguments()) {
            if (called.equals(method.element) && isPassable(argument)) {
                wrap(argument, "clew.Probe.at" + suffixFor(argument) + "(" + site + ",", ")");
            } else {
                scan(argument, null);
            }
        }
    }

    private boolean watchContainer(
            MethodInvocationTree tree, Element called, Tree receiver, int site) {
        Element owner = called.getEnclosingElement();
        boolean puts = PUTS.contains(nameOf(called));
        if (!puts && !TAKES.contains(nameOf(called)) || isA(owner, "java.awt.Component")
                || trees.getTree(owner) == null && !isA(owner, "java.util.Collection")) {
            return false;
        }
        List<? extends Tree> arguments = tree.getArguments();
        Tree last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        if (!puts && isPassable(tree)) {
            edits.insert(start(tree), "clew.Probe.take" + suffixFor(tree) + "(" + site + ",");
            wrap(receiver, "clew.Probe.hold(", ")");
            scan(arguments, null);
            edits.insert(end(tree), ")");
        } else if (last != null && isPassable(last)) {
            String hook = !puts ? "take" : nameOf(called).equals("addall") ? "putAll" : "put";
            wrap(receiver, "clew.Probe.hold(", ")");
            scan(arguments.subList(0, arguments.size() - 1), null);
            wrap(last, "clew.Probe." + hook + suffixFor(last) + "(" + site + ",", ")");
        } else if (!puts && last == null) {
            wrap(receiver, "clew.Probe.drop(" + site + ",", ")");
        } else {
            return false;
        }
        return true;
    }

    /** Gives an expression for the object whose member this is, which is evaluated only once. */
    private String holdReceiver(Tree member) {
        Tree receiver = receiverOf(member);
        if (receiver == null) {
            return "this";
        }
        wrap(receiver, "clew.Probe.hold(", ")");
        return "clew.Probe.held()";
    }

    private void wrap(Tree tree, String before, String after) {
        edits.insert(start(tree), before);
        scan(tree, null);
        edits.insert(end(tree), after);
    }

    private int nameAt(MethodTree tree) {
        return tree.getReturnType() == null ? start(tree) : end(tree.getReturnType());
    }

    private int site(int position) {
        return inSupport ? 0 : Build.site(file, unit.getLineMap().getLineNumber(position));
    }
}
