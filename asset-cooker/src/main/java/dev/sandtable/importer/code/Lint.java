package dev.sandtable.importer.code;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.sandtable.api.Component;
import dev.sandtable.api.Order;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Screen;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Problem;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Finds, in one class and its local classes, what would break determinism and which other classes it uses. */
final class Lint extends TreePathScanner<@Nullable Void, @Nullable Void> {
    /** How the engine calls a class itself. */
    enum Role {
        MATCH,
        SCREEN,
        NONE
    }

    /**
     * One top-level or member class.
     *
     * @param uses the first line on which it uses each class, by binary name
     * @param inRules what is refused unless only the Screen reaches the class
     */
    record Report(
            String name,
            String file,
            Role role,
            Map<String, Integer> uses,
            List<Problem> inRules,
            List<Problem> anywhere) {}

    private static final Pattern HASHES = Pattern.compile("util.(Objects|Arrays).(hash|hashCode|deepHashCode)\\(.*");
    private static final Pattern PRINTS =
            Pattern.compile("lang.(String.(valueOf|format)|StringBuilder.(append|insert))\\(.*Object.*"
                    + "|util.(Objects|Arrays).(toString|deepToString)\\(Object.*");

    private final JavacTask task;
    private final Trees trees;
    private final Elements elements;
    private final Types types;
    private final Values values;
    private final TreePath top;
    private final Report report;
    private final List<Report> all;

    private Lint(JavacTask task, TreePath top, String file, List<Report> all) {
        this.task = task;
        this.top = top;
        this.all = all;
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        values = new Values(task);
        var type = (TypeElement) trees.getElement(top);
        boolean component =
                type.getAnnotationMirrors().stream().anyMatch(mark -> is(mark.getAnnotationType(), Component.class));
        boolean words = type.getEnclosedElements().stream()
                .flatMap(member -> member.getAnnotationMirrors().stream())
                .anyMatch(mark -> GameModule.WORDS.stream().anyMatch(word -> is(mark.getAnnotationType(), word)));
        Role role = component || words || is(type.asType(), Rules.class) || is(type.asType(), Order.class)
                ? Role.MATCH
                : is(type.asType(), Screen.class) ? Role.SCREEN : Role.NONE;
        report = new Report(
                elements.getBinaryName(type).toString(),
                file,
                role,
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        all.add(report);
    }

    /** Of an analysed top-level class and its member classes. */
    static List<Report> of(JavacTask task, TreePath type, String file) {
        var all = new ArrayList<Report>();
        if (type.getLeaf() instanceof ClassTree) {
            new Lint(task, type, file, all).scan(type, null);
        }
        return all;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        var type = (TypeElement) element(tree);
        if (!tree.equals(top.getLeaf()) && type.equals(home(type))) {
            return new Lint(task, getCurrentPath(), report.file, all).scan(getCurrentPath(), null);
        } else if (report.name.matches("dev\\.sandtable\\.(api|code)\\..*")) {
            refuse(tree, report.name, Refusal.PACKAGE);
        } else if (type.getAnnotation(Retention.class) instanceof Retention kept
                && kept.value() == RetentionPolicy.RUNTIME) {
            refuse(tree, "@" + type.getSimpleName(), Refusal.ANNOTATION);
        }
        return super.visitClass(tree, null);
    }

    /** The JDK's own, such as {@code @SuppressWarnings}, run nothing. */
    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        return type(tree.getAnnotationType()).toString().startsWith("java.") ? null : super.visitAnnotation(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (tree.getName().contentEquals("finalize") && tree.getParameters().isEmpty()) {
            refuse(tree, "finalize", Refusal.THREAD);
        }
        return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Element field = element(tree);
        if (field.getKind() == ElementKind.ENUM_CONSTANT && tree.getInitializer() instanceof NewClassTree made) {
            if (!values.areFrozen(child(made), made.getArguments())) {
                refuse(tree, "what " + field + " holds", Refusal.STATIC);
            }
        } else if (isShared(field)) {
            if (!Values.isFinal(field)
                    || (tree.getInitializer() != null && !isConstant(field, tree.getInitializer()))) {
                refuse(tree, field.toString(), Refusal.STATIC);
            }
        } else if (field.getKind() == ElementKind.FIELD && !Values.isFinal(field) && isMemberOf(field, Rules.class)) {
            refuse(tree, field.toString(), Refusal.FIELD);
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
        if (element(tree.getVariable()) instanceof VariableElement field
                && isShared(field)
                && Values.isFinal(field)
                && !isConstant(field, tree.getExpression())) {
            refuse(tree, field.toString(), Refusal.STATIC);
        }
        return super.visitAssignment(tree, null);
    }

    private boolean isShared(Element field) {
        return field.getKind() == ElementKind.FIELD
                && (field.getModifiers().contains(Modifier.STATIC) || isMemberOf(field, Enum.class));
    }

    private boolean isMemberOf(Element member, Class<?> kind) {
        return member.getEnclosingElement() instanceof TypeElement owner && is(owner.asType(), kind);
    }

    private boolean isConstant(Element field, ExpressionTree value) {
        return values.isImmutable(field.asType()) || values.isFrozen(child(value));
    }

    @Override
    public @Nullable Void visitCatch(CatchTree tree, @Nullable Void unused) {
        Tree caught = tree.getParameter().getType();
        for (Tree one : caught instanceof UnionTypeTree union ? union.getTypeAlternatives() : List.of(caught)) {
            if (!is(type(one), Exception.class)) {
                refuse(one, "catch (" + one + ")", Refusal.CATCH);
            }
        }
        return super.visitCatch(tree, null);
    }

    @Override
    public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
        if (tree.getKind() == Tree.Kind.PLUS && is(type(tree), String.class)) {
            needSteady(tree.getLeftOperand(), type(tree.getLeftOperand()), "toString");
            needSteady(tree.getRightOperand(), type(tree.getRightOperand()), "toString");
        }
        return super.visitBinary(tree, null);
    }

    @Override
    public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree tree, @Nullable Void unused) {
        if (is(type(tree), String.class)) {
            needSteady(tree.getExpression(), type(tree.getExpression()), "toString");
        }
        return super.visitCompoundAssignment(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        if (element(tree.getMethodSelect()) instanceof ExecutableElement method) {
            String member = memberOf(method);
            boolean hashes = HASHES.matcher(member).matches();
            if (hashes || PRINTS.matcher(member).matches()) {
                tree.getArguments().stream()
                        .filter(argument -> !is(type(argument), Locale.class))
                        .forEach(argument -> needSteady(
                                argument,
                                member.startsWith("util.Arrays") ? Values.items(type(argument)) : type(argument),
                                hashes ? "hashCode" : "toString"));
            } else if (tree.getMethodSelect() instanceof MemberSelectTree select) {
                called(select, method, type(select.getExpression()));
            } else {
                called(tree, method, enclosingClass());
            }
        }
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        if (element(tree) instanceof ExecutableElement method) {
            String member = memberOf(method);
            TypeMirror subject = type(tree.getQualifierExpression());
            if (element(tree.getQualifierExpression()) instanceof TypeElement
                    && type(tree) instanceof DeclaredType function
                    && !function.getTypeArguments().isEmpty()) {
                subject = function.getTypeArguments().getFirst();
            }
            if (HASHES.matcher(member).matches() || PRINTS.matcher(member).matches()) {
                needSteady(tree, subject, HASHES.matcher(member).matches() ? "hashCode" : "toString");
            } else {
                called(tree, method, subject);
            }
            use(tree, method);
        }
        return super.visitMemberReference(tree, null);
    }

    private TypeMirror enclosingClass() {
        TreePath path = getCurrentPath();
        while (!(path.getLeaf() instanceof ClassTree)) {
            path = path.getParentPath();
        }
        return trees.getElement(path).asType();
    }

    private void called(Tree where, ExecutableElement method, TypeMirror receiver) {
        String name = method.getSimpleName().toString();
        if ((name.equals("hashCode") || name.equals("toString"))
                && method.getParameters().isEmpty()) {
            needSteady(where, receiver, name);
        }
    }

    private void needSteady(Tree where, TypeMirror type, String method) {
        if (!values.isSteady(type, method)) {
            boolean hash = method.equals("hashCode");
            refuse(
                    where,
                    (hash ? "hashCode of " : "a value of type ") + simple(type),
                    hash ? Refusal.IDENTITY : Refusal.TEXT);
        }
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        use(tree, element(tree));
        return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        use(tree, element(tree));
        return null;
    }

    /** Naming a nested class or a constant runs nothing of the class before the dot. */
    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        Element used = element(tree);
        use(tree, used);
        boolean onlyNamed = used instanceof TypeElement
                || (isInlined(used) && element(tree.getExpression()) instanceof TypeElement);
        return onlyNamed ? null : super.visitMemberSelect(tree, null);
    }

    private static boolean isInlined(@Nullable Element used) {
        return used instanceof VariableElement field && field.getConstantValue() != null;
    }

    private void use(Tree where, @Nullable Element used) {
        if (used == null
                || isInlined(used)
                || used.getSimpleName().contentEquals("class")
                || !(home(used) instanceof TypeElement owner)) {
            return;
        }
        String name = elements.getBinaryName(owner).toString();
        if (!name.matches("javax?\\..*")) {
            report.uses.putIfAbsent(name, lineOf(where));
        } else if (!(used instanceof TypeElement)) {
            String shown = used.getKind() == ElementKind.CONSTRUCTOR
                    ? "new " + owner.getSimpleName()
                    : owner.getSimpleName() + "." + used.getSimpleName();
            Library.verdict(memberOf(used)).ifPresent(why -> refuse(where, shown, why));
        }
    }

    /** As {@link Library} writes it; empty for what is not the JDK's. */
    private String memberOf(Element member) {
        String owner = member.getEnclosingElement() instanceof TypeElement type
                ? elements.getBinaryName(type).toString()
                : "";
        if (!owner.matches("javax?\\..*")) {
            return "";
        }
        String parameters = !(member instanceof ExecutableElement method)
                ? ""
                : method.getParameters().stream()
                        .map(parameter -> simple(
                                parameter.asType().getKind() == TypeKind.DECLARED
                                        ? types.erasure(parameter.asType())
                                        : parameter.asType()))
                        .collect(Collectors.joining(",", "(", ")"));
        return owner.replaceAll("^java\\.|\\$.*", "") + "." + member.getSimpleName() + parameters;
    }

    /** The top-level or member class that it is, or is written in. */
    private static @Nullable TypeElement home(Element element) {
        TypeElement home = null;
        for (Element at = element; at != null; at = at.getEnclosingElement()) {
            if (at instanceof TypeElement type) {
                boolean local =
                        type.getNestingKind() == NestingKind.LOCAL || type.getNestingKind() == NestingKind.ANONYMOUS;
                home = local ? null : home == null ? type : home;
            }
        }
        return home;
    }

    private void refuse(Tree where, String what, Refusal why) {
        (why.holdsAnywhere() ? report.anywhere : report.inRules)
                .add(new Problem(report.file, lineOf(where), what + " " + why.cause, why.fix));
    }

    /** In a chain of calls, the line of the last name; else that of the start. */
    private int lineOf(Tree tree) {
        var unit = top.getCompilationUnit();
        long end = trees.getSourcePositions().getEndPosition(unit, tree);
        long at = tree instanceof MemberSelectTree && end > 0
                ? end - 1
                : trees.getSourcePositions().getStartPosition(unit, tree);
        return (int) unit.getLineMap().getLineNumber(Math.max(0, at));
    }

    private boolean is(TypeMirror type, Class<?> wanted) {
        return type.getKind() == TypeKind.DECLARED
                && types.isSubtype(
                        types.erasure(type),
                        types.erasure(elements.getTypeElement(wanted.getName()).asType()));
    }

    private static String simple(TypeMirror type) {
        return type.toString().replace("...", "[]").replaceAll("\\b[a-z]\\w*\\.", "");
    }

    private TreePath child(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    private Element element(Tree tree) {
        return trees.getElement(child(tree));
    }

    private TypeMirror type(Tree tree) {
        return trees.getTypeMirror(child(tree));
    }
}
