package dev.sandtable.importer.code;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Judges values by their static types: whether they can change, and whether their hashes and texts are the same in every run. */
final class Values {
    private static final Pattern PLAIN = Pattern.compile(
            "java.(lang.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|math.Big\\w+|util.Optional(Int|Long|Double))");
    private static final Pattern CONSTANT =
            Pattern.compile("java.(lang.Class|util.(Locale|regex.Pattern)|math.MathContext)");
    private static final Pattern PRINTS = Pattern.compile(
            "java.(lang.(StringBuilder|CharSequence|Number|Class|Enum|Throwable|\\w*Exception)|util.(StringJoiner|BitSet))|dev.sandtable.api.(Unit|Player|Type|Row|Holder)");
    private static final Pattern CONTAINER =
            Pattern.compile("java.util.(\\w*(Collection|List|Set|Map|Queue|Deque)|Optional|Map.Entry)");
    private static final Pattern FREEZES = Pattern.compile(
            "java.util.((List|Set|Map|Optional).(of|copyOf|entry|empty)|Collections.(unmodifiable|empty)\\w+|stream.Stream.toList)");

    private final Trees trees;
    private final Types types;

    Values(JavacTask task) {
        trees = Trees.instance(task);
        types = task.getTypes();
    }

    boolean isImmutable(TypeMirror type) {
        return isImmutable(type, new HashSet<>());
    }

    private boolean isImmutable(TypeMirror type, Set<Element> seen) {
        if (!(bound(type) instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element)) {
            return type.getKind().isPrimitive() || type.getKind() == TypeKind.NULL;
        }
        String name = element.toString();
        if (PLAIN.matcher(name).matches()
                || CONSTANT.matcher(name).matches()
                || element.getKind() == ElementKind.ENUM) {
            return true;
        } else if (name.equals("java.util.Optional")) {
            return argumentsAre(declared, part -> isImmutable(part, seen));
        }
        boolean closed = element.getModifiers().contains(Modifier.FINAL)
                || element.getModifiers().contains(Modifier.SEALED);
        return closed
                && !name.startsWith("java.")
                && argumentsAre(declared, part -> isImmutable(part, seen))
                && (!seen.add(element)
                        || (element.getPermittedSubclasses().stream().allMatch(sub -> isImmutable(sub, seen))
                                && fields(element)
                                        .allMatch(field -> isFinal(field)
                                                && isImmutable(types.asMemberOf(declared, field), seen))));
    }

    /** Whether an expression's value can never change, though its type alone may not say so. */
    boolean isFrozen(TreePath path) {
        TypeMirror type = trees.getTypeMirror(path);
        Element used = trees.getElement(path);
        return isImmutable(type)
                || switch (path.getLeaf()) {
                    case LambdaExpressionTree _ -> true;
                    case MemberReferenceTree reference -> {
                        var before = new TreePath(path, reference.getQualifierExpression());
                        yield trees.getElement(before) instanceof TypeElement || isFrozen(before);
                    }
                    case NewClassTree made ->
                        used.getEnclosingElement() instanceof TypeElement owner
                                && areFrozen(path, made.getArguments())
                                && (owner.getKind() == ElementKind.RECORD
                                        || (!owner.toString().startsWith("java.")
                                                && fields(owner)
                                                        .allMatch(field ->
                                                                isFinal(field) && isImmutable(field.asType()))));
                    case MethodInvocationTree call -> isFrozenResult(path, call, type);
                    // Another static is judged where it is declared, and an enum's parameter at each constant.
                    default ->
                        used instanceof VariableElement
                                && (used.getModifiers().contains(Modifier.STATIC)
                                        || (used.getKind() == ElementKind.PARAMETER
                                                && type.getKind() != TypeKind.ARRAY));
                };
    }

    private boolean isFrozenResult(TreePath path, MethodInvocationTree call, TypeMirror type) {
        Element method = trees.getElement(path);
        String name = method.getEnclosingElement() + "." + method.getSimpleName();
        if (name.startsWith("java.util.Comparator.") || name.startsWith("java.util.function.")) {
            return areFrozen(path, call.getArguments())
                    && (method.getModifiers().contains(Modifier.STATIC)
                            || (call.getMethodSelect() instanceof MemberSelectTree select
                                    && isFrozen(new TreePath(path, select.getExpression()))));
        }
        return FREEZES.matcher(name).matches()
                && (argumentsAre((DeclaredType) type, this::isImmutable)
                        || (!call.getArguments().isEmpty() && areFrozen(path, call.getArguments())));
    }

    boolean areFrozen(TreePath parent, List<? extends ExpressionTree> arguments) {
        return arguments.stream().allMatch((Tree argument) -> isFrozen(new TreePath(parent, argument)));
    }

    /** Whether {@code method}, which is hashCode or toString, gives the same in every run. */
    boolean isSteady(TypeMirror type, String method) {
        return isSteady(type, method, new HashSet<>());
    }

    private boolean isSteady(TypeMirror type, String method, Set<Element> seen) {
        if (!(bound(type) instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element)) {
            return type.getKind().isPrimitive() || type.getKind() == TypeKind.NULL;
        }
        String name = element.toString();
        if (PLAIN.matcher(name).matches()) {
            return true;
        } else if (element.getKind() == ElementKind.ENUM || PRINTS.matcher(name).matches()) {
            return method.equals("toString");
        } else if (name.startsWith("java.")) {
            return CONTAINER.matcher(name).matches()
                    && (method.equals("toString") || !name.matches(".*(Queue|Deque|Collection)"))
                    && !declared.getTypeArguments().isEmpty()
                    && argumentsAre(declared, part -> isSteady(part, method, seen));
        }
        boolean record = element.getKind() == ElementKind.RECORD;
        // The methods that a record is given are final; one that is written out is linted itself.
        boolean written = ElementFilter.methodsIn(element.getEnclosedElements()).stream()
                .anyMatch(own -> own.getSimpleName().contentEquals(method)
                        && own.getParameters().isEmpty()
                        && !(record && isFinal(own)));
        if (written || !seen.add(element)) {
            return true;
        } else if (record) {
            return fields(element).allMatch(field -> isSteady(types.asMemberOf(declared, field), method, seen));
        }
        return (element.getKind().isInterface() && element.getModifiers().contains(Modifier.SEALED))
                ? element.getPermittedSubclasses().stream().allMatch(sub -> isSteady(sub, method, seen))
                : isSteady(element.getSuperclass(), method, seen);
    }

    /** The items of an array of any depth; any other type itself. */
    static TypeMirror items(TypeMirror type) {
        return type instanceof ArrayType array ? items(array.getComponentType()) : type;
    }

    private static boolean argumentsAre(DeclaredType type, Predicate<TypeMirror> test) {
        return type.getTypeArguments().stream().allMatch(test);
    }

    private static TypeMirror bound(TypeMirror type) {
        return switch (type) {
            case TypeVariable variable -> bound(variable.getUpperBound());
            case WildcardType wildcard when wildcard.getExtendsBound() != null -> bound(wildcard.getExtendsBound());
            default -> type;
        };
    }

    /** Those of its instances, inherited ones too. */
    private static Stream<VariableElement> fields(TypeElement type) {
        Stream<VariableElement> own = ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC));
        return type.getSuperclass() instanceof DeclaredType parent && parent.asElement() instanceof TypeElement element
                ? Stream.concat(own, fields(element))
                : own;
    }

    static boolean isFinal(Element member) {
        return member.getModifiers().contains(Modifier.FINAL);
    }
}
