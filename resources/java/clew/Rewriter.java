package clew;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Adds calls to the Probe to a source file. Every statement stays on its line. */
final class Rewriter extends Replacer {
    private final Build build;
    private final Facts facts;
    private boolean inSubject;
    private boolean inSupport;
    private Method method = new Method(null);

    /** What is known of the method that is being read. */
    private static final class Method {
        final Element element;

        boolean callsItself;
        int loops;
        int breakables;
        int outerLoop;

        Method(Element element) {
            this.element = element;
        }
    }

    Rewriter(Build build, Facts facts, Unit unit, boolean replacesWindows) {
        super(unit, replacesWindows);
        this.build = build;
        this.facts = facts;
    }

    String rewrite() {
        scan(unit.tree.getTypeDecls(), null);
        return edits.appliedTo(unit.text);
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        TypeElement type = (TypeElement) elementOf(tree);
        boolean wasInSubject = inSubject;
        boolean wasInSupport = inSupport;
        inSubject = type.equals(facts.subject);
        inSupport = !inSubject && (inSupport || unit.isSupport(type));
        if (inSupport) {
            build.supportClasses.add(unit.task.getElements().getBinaryName(type).toString());
        }
        super.visitClass(tree, null);
        inSubject = wasInSubject;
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
        scan(tree.getReturnType(), null);
        scan(tree.getParameters(), null);
        StringBuilder opening = edits.insert(start(body) + 1, "");
        scan(body, null);
        StringBuilder arguments = new StringBuilder("new Object[] {");
        tree.getParameters().forEach(one -> arguments.append(one.getName()).append(','));
        arguments.append('}');
        if (element.getKind() == ElementKind.CONSTRUCTOR && inSubject) {
            for (StatementTree one : body.getStatements()) {
                if (end(one) >= 0 && one.toString().matches("(?s)(this|super)\\(.*")) {
                    opening = edits.insertFirst(end(one));
                }
            }
            opening.append(PROBE + "made(this, " + arguments + ");");
        } else if (element.getKind() == ElementKind.METHOD && !inSupport) {
            watch(tree, element, opening, arguments);
        }
        method = outer;
        return null;
    }

    private void watch(
        MethodTree tree, ExecutableElement element, StringBuilder opening, CharSequence arguments) {
        String name = inSubject ? '"' + tree.getName().toString() + '"' : "null";
        TypeKind result = element.getReturnType().getKind();
        if (inSubject && (result == TypeKind.VOID || result == TypeKind.BOOLEAN)) {
            opening.append("if (" + PROBE + "skips(" + name + ")) return "
                + (result == TypeKind.VOID ? ";" : "true;"));
        }
        opening.append(
            PROBE + "enter(" + name + "," + site(end(tree.getReturnType())) + "); try {");
        if (inSubject) {
            opening.append(
                "if (" + PROBE + "isSurveying()) " + PROBE + "passed(" + arguments + ");");
        }
        if (method.callsItself) {
            opening.append(PROBE + "recurse(" + arguments + ");");
        }
        edits.insert(end(tree) - 1, "} finally { " + PROBE + "leave(); }");
    }

    /** Makes the loop's condition false if it only uses up time, and says whether it did. */
    private boolean skipsPause(Tree loop, Tree condition) {
        boolean isPause = unit.isPause(loop, condition);
        if (isPause) {
            edits.insert(start(condition), "(" + PROBE + "never() && (");
            edits.insert(end(condition), "))");
        }
        return isPause;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        if (skipsPause(tree, tree.getCondition())) {
            return null;
        }
        scan(tree.getCondition(), null);
        return loop(tree, tree.getStatement());
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        if (skipsPause(tree, tree.getCondition())) {
            return null;
        }
        loop(tree, tree.getStatement());
        return scan(tree.getCondition(), null);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        scan(tree.getVariable(), null);
        scan(tree.getExpression(), null);
        return loop(tree, tree.getStatement());
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        if (skipsPause(tree, tree.getCondition())) {
            return null;
        }
        scan(tree.getInitializer(), null);
        scan(tree.getCondition(), null);
        scan(tree.getUpdate(), null);
        StatementTree body = tree.getStatement();
        boolean onlyDelays = !tree.getUpdate().isEmpty()
            && (body.getKind() == Tree.Kind.EMPTY_STATEMENT
                || body instanceof BlockTree && ((BlockTree) body).getStatements().isEmpty());
        return onlyDelays ? null : loop(tree, body);
    }

    private Void loop(Tree tree, StatementTree body) {
        if (method.loops == 0) {
            method.outerLoop = site(start(tree));
        }
        String turn = "{ " + PROBE + "turn(" + site(start(tree)) + "," + method.loops + ");";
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
            "{ " + PROBE + "jump(" + site(start(tree)) + ","
                + (method.loops > 0 ? method.outerLoop : -1) + ");");
        scan(value, null);
        edits.insert(end(tree), "}");
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        int flag = facts.flags.indexOf(elementOf(tree.getVariable()));
        if (flag < 0
            || method.element != null && inSupport
                && method.element.getKind() == ElementKind.CONSTRUCTOR) {
            return super.visitAssignment(tree, null);
        }
        wrap(tree.getExpression(),
            PROBE + "set(" + site(start(tree)) + "," + flag + "," + holdReceiver(tree.getVariable())
                + ",",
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

        Tree receiver = Unit.receiverOf(select);
        List<? extends Tree> arguments = tree.getArguments();
        Tree last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        int site = site(end(select));
        method.callsItself |= called.equals(method.element);

        if (replaces(tree, (ExecutableElement) called)) {
            return null;
        }
        if (Unit.nameOf(called).equals("setbackground") && unit.isA(owner, "java.awt.Component")
            && arguments.size() == 1 && unit.typeOf(last).toString().equals("java.awt.Color")) {
            wrap(last, PROBE + "paint(" + site + "," + holdReceiver(select) + ",", ")");
        } else if (inSupport || receiver == null || Unit.isStatic(called)
            || !watchContainer(tree, called, receiver, site)) {
            watchOtherCall(tree, called, receiver, site);
        }
        return null;
    }

    /** Tells the Probe the line, if the call may lead to something that it records. */
    private void watchOtherCall(
        MethodInvocationTree tree, Element called, Tree receiver, int site) {
        Element owner = called.getEnclosingElement();
        boolean acts = unit.isCell(owner) && !Unit.nameOf(called).startsWith("get")
            || owner.toString().equals("java.io.PrintStream");
        if (acts && !inSupport && receiver != null && !Unit.isStatic(called)) {
            wrap(receiver, PROBE + "at(" + site + ",", ")");
        } else {
            scan(tree.getMethodSelect(), null);
        }
        for (Tree argument : tree.getArguments()) {
            if (called.equals(method.element) && isPassable(argument)) {
                wrap(argument, PROBE + "at" + suffixFor(argument) + "(" + site + ",", ")");
            } else {
                scan(argument, null);
            }
        }
    }

    private boolean watchContainer(
        MethodInvocationTree tree, Element called, Tree receiver, int site) {
        Element owner = called.getEnclosingElement();
        boolean puts = Unit.PUTS.contains(Unit.nameOf(called));
        boolean looks = Unit.LOOKS.contains(Unit.nameOf(called));
        boolean clears = Unit.nameOf(called).equals("clear");
        if (!puts && !looks && !clears && !Unit.TAKES.contains(Unit.nameOf(called))
            || unit.isA(owner, "java.awt.Component") || unit.isA(owner, "java.util.Set")
            || unit.trees.getTree(owner) == null && !unit.isA(owner, "java.util.Collection")) {
            return false;
        }
        if (looks || clears) {
            wrap(receiver, PROBE + (looks ? "look(" : "clear("), ")");
            scan(tree.getArguments(), null);
            return true;
        }
        List<? extends Tree> arguments = tree.getArguments();
        Tree last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        if (!puts && isPassable(tree)) {
            edits.insert(start(tree), PROBE + "take" + suffixFor(tree) + "(" + site + ",");
            wrap(receiver, PROBE + "hold(", ")");
            scan(arguments, null);
            edits.insert(end(tree), ")");
        } else if (last != null && isPassable(last)) {
            String hook = !puts ? "take" : Unit.nameOf(called).equals("addall") ? "putAll" : "put";
            wrap(receiver, PROBE + "hold(", ")");
            scan(arguments.subList(0, arguments.size() - 1), null);
            wrap(last, PROBE + "" + hook + suffixFor(last) + "(" + site + ",", ")");
        } else if (!puts && last == null) {
            wrap(receiver, PROBE + "drop(" + site + ",", ")");
        } else {
            return false;
        }
        return true;
    }

    /** Returns code for the object that owns this member. The object is evaluated only once. */
    private String holdReceiver(Tree member) {
        Tree receiver = Unit.receiverOf(member);
        if (receiver == null) {
            return "this";
        }
        wrap(receiver, PROBE + "hold(", ")");
        return PROBE + "held()";
    }

    /** Whether a value can go through one of the Probe's methods and keep its type. */
    private boolean isPassable(Tree value) {
        TypeKind kind = unit.typeOf(value).getKind();
        return value.getKind() != Tree.Kind.LAMBDA_EXPRESSION
            && value.getKind() != Tree.Kind.MEMBER_REFERENCE
            && (kind == TypeKind.INT || kind == TypeKind.DECLARED || kind == TypeKind.ARRAY
                || kind == TypeKind.TYPEVAR);
    }

    private String suffixFor(Tree value) {
        return unit.typeOf(value).getKind() == TypeKind.INT ? "Int" : "";
    }

    private int site(int position) {
        return inSupport ? 0 : unit.site(position);
    }
}
