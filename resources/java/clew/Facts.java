package clew;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** What javac knows of a program: its array of cells, its methods, and which of them call which. */
final class Facts {
    final TypeElement subject;
    /** The subject's two-dimensional array of objects that is used most, or null. */
    Element grid;
    /** The boolean fields of its element type. */
    final List<Element> flags = new ArrayList<>();
    private final List<Unit> units;
    /** The call graph. A class stands for its field initialisers and its overriding methods. */
    private final Map<Element, Set<Element>> callees = new HashMap<>();
    private final Map<ExecutableElement, Integer> sites = new LinkedHashMap<>();
    private final Set<Element> looping = new HashSet<>();
    private final Map<Element, String> getters = new HashMap<>();
    private final Set<String> answers = new LinkedHashSet<>();
    private final List<List<String>> constantCalls = new ArrayList<>();

    Facts(List<Unit> units, String subjectName) {
        this.units = units;
        Unit first = units.get(0);
        subject = first.task.getElements().getTypeElement(subjectName);
        int mostUses = -1;
        for (Element field : subject == null ? List.<Element>of() : fieldsOf(subject)) {
            Element cell = cellOf(field.asType());
            if (cell != null && first.usesOf(field).size() > mostUses) {
                mostUses = first.usesOf(field).size();
                grid = field;
                units.forEach(unit -> unit.cellType = (TypeElement) cell);
            }
        }
        for (Element field : grid == null ? List.<Element>of() : fieldsOf(first.cellType)) {
            if (field.asType().getKind() == TypeKind.BOOLEAN && !Unit.isStatic(field)) {
                flags.add(field);
            }
        }
    }

    private boolean isOwn(Element element) {
        return element != null && units.get(0).trees.getTree(element) != null;
    }

    private List<Element> fieldsOf(Element type) {
        List<Element> fields = new ArrayList<>();
        for (; isOwn(type); type = elementOf(((TypeElement) type).getSuperclass())) {
            fields.addAll(ElementFilter.fieldsIn(type.getEnclosedElements()));
        }
        return fields;
    }

    private Element elementOf(TypeMirror type) {
        return units.get(0).task.getTypes().asElement(type);
    }

    private Element cellOf(TypeMirror type) {
        for (int dimension = 0; dimension < 2; dimension++) {
            if (type.getKind() != TypeKind.ARRAY) {
                return null;
            }
            type = ((ArrayType) type).getComponentType();
        }
        Element cell = elementOf(type);
        return isOwn(cell) && cell.getKind() == ElementKind.CLASS ? cell : null;
    }

    void describe(Reply reply) {
        units.forEach(unit -> new Reader(unit).scan(unit.tree, null));
        if (grid != null) {
            reply.line("grid");
        }
        for (Element flag : flags) {
            reply.line("flag").add(flag.getSimpleName() + "").add(getters.getOrDefault(flag, ""));
        }
        List<Element> roots = new ArrayList<>();
        for (ExecutableElement method : sites.keySet()) {
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            if (method.getSimpleName().contentEquals("main")
                && reachedFrom(List.of(method))
                    .stream()
                    .anyMatch(one -> one != method && one.getEnclosingElement() == subject)) {
                roots.add(method);
                reply.line("main").add(units.get(0).task.getElements().getBinaryName(owner) + "");
            } else if (method.getKind() == ElementKind.CONSTRUCTOR && owner == subject) {
                roots.add(method);
            }
        }
        Set<Element> called = reachedFrom(roots);
        sites.forEach((method, site) -> {
            if (method.getEnclosingElement() != subject) {
                return;
            }
            boolean repeats = looping.contains(method) || callees.get(method).contains(method);
            reply.line("method").add(method.getSimpleName() + "").add(site).add(repeats ? 1 : 0);
            reply.add(called.contains(method) ? 1 : 0);
            for (VariableElement parameter : method.getParameters()) {
                reply.add(parameter.asType() + " " + parameter.getSimpleName());
            }
        });
        answers.forEach(answer -> reply.line("answer").add(answer));
        for (List<String> call : constantCalls) {
            reply.line("passes");
            call.forEach(reply::add);
        }
    }

    private Set<Element> reachedFrom(Collection<Element> roots) {
        Set<Element> reached = new HashSet<>(roots);
        for (Queue<Element> next = new ArrayDeque<>(roots); !next.isEmpty();) {
            for (Element callee : callees.getOrDefault(next.remove(), Set.of())) {
                if (reached.add(callee)) {
                    next.add(callee);
                }
            }
        }
        return reached;
    }

    private final class Reader extends TreeScanner<Void, Void> {
        private final Unit unit;
        private Element caller;

        Reader(Unit unit) {
            this.unit = unit;
        }

        private void link(Element from, Element to) {
            if (to != null) {
                callees.computeIfAbsent(from, any -> new HashSet<>()).add(to);
            }
        }

        @Override
        public Void visitClass(ClassTree tree, Void unused) {
            Element outer = caller;
            caller = unit.elementOf(tree);
            super.visitClass(tree, null);
            caller = outer;
            return null;
        }

        @Override
        public Void visitMethod(MethodTree tree, Void unused) {
            Element type = caller;
            ExecutableElement method = (ExecutableElement) unit.elementOf(tree);
            link(method, type);
            if (overridesAnother(method, type.asType())) {
                link(type, method);
            }
            if (unit.end(tree) > 0) {
                Tree result = tree.getReturnType();
                sites.put(method, unit.site(result == null ? unit.start(tree) : unit.end(result)));
            }
            caller = method;
            scan(tree.getBody(), null);
            caller = type;
            return null;
        }

        private boolean overridesAnother(ExecutableElement method, TypeMirror type) {
            for (TypeMirror parent : unit.task.getTypes().directSupertypes(type)) {
                for (Element other : elementOf(parent).getEnclosedElements()) {
                    if (other.getSimpleName().equals(method.getSimpleName())
                        && other.getKind() == ElementKind.METHOD) {
                        return true;
                    }
                }
                if (overridesAnother(method, parent)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree == null || caller == null) {
                return super.scan(tree, null);
            }
            if (tree.getKind().name().endsWith("_LOOP")) {
                looping.add(caller);
            } else if (tree instanceof MemberReferenceTree) {
                link(caller, unit.elementOf(tree));
            } else if (tree instanceof NewClassTree) {
                called(unit.elementOf(tree), ((NewClassTree) tree).getArguments());
            } else if (tree instanceof MethodInvocationTree) {
                MethodInvocationTree call = (MethodInvocationTree) tree;
                Element callee = unit.elementOf(call.getMethodSelect());
                called(callee, call.getArguments());
                if (callee != null && Unit.nameOf(callee).startsWith("equals")) {
                    call.getArguments().forEach(this::compared);
                    compared(Unit.receiverOf(call.getMethodSelect()));
                }
            } else if (tree instanceof CaseTree) {
                @SuppressWarnings("deprecation") // Its successor is not in Java 11.
                Tree label = ((CaseTree) tree).getExpression();
                compared(label);
            } else if (tree instanceof ReturnTree) {
                Tree value = ((ReturnTree) tree).getExpression();
                if (value instanceof IdentifierTree || value instanceof MemberSelectTree) {
                    getters.putIfAbsent(unit.elementOf(value), caller.getSimpleName().toString());
                }
            }
            return super.scan(tree, null);
        }

        private void called(Element callee, List<? extends Tree> arguments) {
            link(caller, callee);
            if (callee == null || callee.getEnclosingElement() != subject) {
                return;
            }
            List<String> call = new ArrayList<>(List.of(callee.getSimpleName().toString()));
            for (Tree argument : arguments) {
                Object value = constantOf(argument);
                if (value == null) {
                    return;
                }
                call.add(value.toString());
            }
            constantCalls.add(call);
        }

        /** A word that the program compares a text with is one that a user might type. */
        private void compared(Tree tree) {
            if (tree != null && constantOf(tree) instanceof String) {
                answers.add((String) constantOf(tree));
            }
        }

        private Object constantOf(Tree tree) {
            Element named = unit.elementOf(tree);
            return tree instanceof LiteralTree     ? ((LiteralTree) tree).getValue()
                : named instanceof VariableElement ? ((VariableElement) named).getConstantValue()
                                                   : null;
        }
    }
}
