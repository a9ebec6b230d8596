package clew;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.Set;
import java.util.TreeSet;

/** What a file declares and names, as far as javac can parse it. It need not compile. */
final class Outline extends TreeScanner<Void, Void> {
    private static final Set<Tree.Kind> CHOICES = Set.of(Tree.Kind.WHILE_LOOP, Tree.Kind.FOR_LOOP,
        Tree.Kind.DO_WHILE_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.IF, Tree.Kind.SWITCH);

    private final Reply reply;
    private final Set<String> words = new TreeSet<>();
    private String topClass;
    private int choices;

    private Outline(Reply reply) {
        this.reply = reply;
    }

    static void describe(CompilationUnitTree file, Reply reply) {
        reply.line("file").add(file.getPackageName() == null ? "" : file.getPackageName() + "");
        Outline outline = new Outline(reply);
        for (ImportTree one : file.getImports()) {
            reply.line("import").add(String.valueOf(one.getQualifiedIdentifier()));
            outline.scan(one, null);
        }
        for (Tree type : file.getTypeDecls()) {
            if (type instanceof ClassTree) {
                outline.topClass = ((ClassTree) type).getSimpleName().toString();
                reply.line("class").add(outline.topClass);
                outline.scan(type, null);
            }
        }
        reply.line("words");
        outline.words.forEach(reply::add);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        int before = choices;
        super.scan(tree, null);
        if (tree instanceof IdentifierTree) {
            words.add(tree.toString());
        } else if (tree instanceof MemberSelectTree) {
            words.add(((MemberSelectTree) tree).getIdentifier().toString());
        } else if (tree instanceof VariableTree) {
            words.add(((VariableTree) tree).getName().toString());
        } else if (tree instanceof MethodTree) {
            reply.line("method").add(topClass).add(((MethodTree) tree).getName().toString());
            reply.add(choices - before);
        } else if (tree != null && CHOICES.contains(tree.getKind())) {
            choices++;
        }
        return null;
    }
}
