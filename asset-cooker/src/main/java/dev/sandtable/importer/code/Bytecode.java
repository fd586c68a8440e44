package dev.sandtable.importer.code;

import dev.sandtable.api.Doc;
import dev.sandtable.code.Budget;
import dev.sandtable.core.Hash;
import java.io.ByteArrayInputStream;
import java.lang.classfile.Annotation;
import java.lang.classfile.Attribute;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.FieldModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.attribute.ExceptionsAttribute;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.classfile.attribute.PermittedSubclassesAttribute;
import java.lang.classfile.attribute.RecordAttribute;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads and rewrites what javac wrote. */
final class Bytecode {
    /**
     * A class that spends from the {@link Budget}.
     *
     * @param behaviour the same whatever its comments, lines, names of variables and {@link Doc}s
     */
    record Finished(byte[] bytes, Hash behaviour) {}

    private static final ClassDesc BUDGET = ClassDesc.of(Budget.class.getName());

    private Bytecode() {}

    /** {@code game} holds all its classes, by binary name. */
    static Finished finish(byte[] bytes, Map<String, byte[]> game) {
        ClassHierarchyResolver own = ClassHierarchyResolver.ofResourceParsing(type -> {
            String descriptor = type.descriptorString();
            byte[] found =
                    game.get(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
            return found == null ? null : new ByteArrayInputStream(found);
        });
        ClassFile writer = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
                own.orElse(ClassHierarchyResolver.ofClassLoading(Bytecode.class.getClassLoader()))));
        return new Finished(
                writer.transformClass(
                        writer.parse(bytes),
                        ClassTransform.transformingMethodBodies(CodeTransform.ofStateful(Counting::new))),
                behaviour(bytes));
    }

    /** Spends on entry and before each jump back, which between them every loop and recursion must pass. */
    private static final class Counting implements CodeTransform {
        private final Set<Label> passed = new HashSet<>();
        private boolean entered;

        @Override
        public void accept(CodeBuilder code, CodeElement element) {
            if (element instanceof LabelTarget target) {
                passed.add(target.label());
            } else if (element instanceof Instruction instruction && (!entered || jumpsBack(instruction))) {
                entered = true;
                code.invokestatic(BUDGET, "spend", ConstantDescs.MTD_void);
            }
            code.with(element);
        }

        private boolean jumpsBack(Instruction instruction) {
            return switch (instruction) {
                case BranchInstruction branch -> passed.contains(branch.target());
                case TableSwitchInstruction table ->
                    passed.contains(table.defaultTarget())
                            || table.cases().stream().anyMatch(choice -> passed.contains(choice.target()));
                case LookupSwitchInstruction table ->
                    passed.contains(table.defaultTarget())
                            || table.cases().stream().anyMatch(choice -> passed.contains(choice.target()));
                default -> false;
            };
        }
    }

    private static Hash behaviour(byte[] bytes) {
        ClassFile bare = ClassFile.of(
                ClassFile.DebugElementsOption.DROP_DEBUG,
                ClassFile.LineNumbersOption.DROP_LINE_NUMBERS,
                ClassFile.StackMapsOption.DROP_STACK_MAPS,
                ClassFile.ConstantPoolSharingOption.NEW_POOL);
        ClassModel model = bare.parse(bytes);
        byte[] code = bare.build(
                model.thisClass().asSymbol(),
                type -> model.methods()
                        .forEach(method -> type.withMethod(
                                method.methodName().stringValue(),
                                method.methodTypeSymbol(),
                                method.flags().flagsMask(),
                                out -> method.code()
                                        .ifPresent((CodeModel body) ->
                                                out.transformCode(body, CodeTransform.ACCEPT_ALL)))));
        return Hash.of(header(model) + Hash.of(code));
    }

    /** All that another file's compilation can depend on. */
    static String signature(byte[] bytes) {
        ClassModel model = ClassFile.of().parse(bytes);
        if (model.findAttribute(Attributes.enclosingMethod()).isPresent()) {
            return "";
        }
        var text = new StringBuilder(header(model));
        for (MethodModel method : model.methods()) {
            if (!method.flags().has(AccessFlag.PRIVATE) && !method.flags().has(AccessFlag.SYNTHETIC)) {
                text.append(method.flags().flagsMask() + " " + method.methodName() + " " + method.methodType())
                        .append(method.findAttribute(Attributes.annotationDefault())
                                .isPresent())
                        .append(attributes(method, model));
            }
        }
        return text.toString();
    }

    private static String header(ClassModel model) {
        var text = new StringBuilder(
                        model.flags().flagsMask() + " " + model.thisClass().name())
                .append(names(model.superclass().stream().toList()))
                .append(names(model.interfaces()))
                .append(attributes(model, model));
        for (FieldModel field : model.fields()) {
            if (!field.flags().has(AccessFlag.SYNTHETIC)) {
                text.append(field.flags().flagsMask() + " " + field.fieldName() + ":" + field.fieldType())
                        .append(attributes(field, model));
            }
        }
        return text.toString();
    }

    private static String attributes(AttributedElement owner, ClassModel model) {
        return owner.attributes().stream()
                .map(attribute -> describe(attribute, model))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" ", " ", "\n"));
    }

    private static String describe(Attribute<?> attribute, ClassModel model) {
        return switch (attribute) {
            case SignatureAttribute generic -> ":" + generic.signature();
            case ConstantValueAttribute value -> "=" + value.constant().constantValue();
            case ExceptionsAttribute thrown -> names(thrown.exceptions());
            case PermittedSubclassesAttribute sealed -> names(sealed.permittedSubclasses());
            case RuntimeVisibleAnnotationsAttribute all ->
                all.annotations().stream()
                        .filter(annotation -> !annotation.className().equalsString(Doc.class.descriptorString()))
                        .map(Annotation::toString)
                        .collect(Collectors.joining());
            case RecordAttribute record ->
                record.components().stream()
                        .map(field -> field.name() + attributes(field, model))
                        .collect(Collectors.joining());
            case InnerClassesAttribute nested ->
                nested.classes().stream()
                        .filter(inner -> inner.innerClass().equals(model.thisClass()))
                        .map(inner -> "nested " + inner.flagsMask())
                        .collect(Collectors.joining());
            default -> "";
        };
    }

    private static String names(List<ClassEntry> types) {
        return types.stream().map(ClassEntry::asInternalName).toList().toString();
    }
}
