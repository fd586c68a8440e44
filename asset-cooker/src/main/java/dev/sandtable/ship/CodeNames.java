package dev.sandtable.ship;

import dev.sandtable.code.Compiled;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one source file of a game asks for by name, read from its class files.
 *
 * @param types the names that it may give {@code World.type}
 * @param levels the names that it may give {@code Story.setNextLevel}
 * @param defaults the texts of its {@code @Default} annotations, among other constants
 * @param listsTypes whether it calls {@code World.types}
 */
record CodeNames(String file, List<Name> types, List<Name> levels, List<String> defaults, boolean listsTypes) {
    private static final String API = "dev/sandtable/api/";
    private static final String HOLE = "\u0001";

    /** Text in which each hole stands for a part that is worked out as the game runs. */
    record Name(String recipe) {
        static final Name ANY = new Name(HOLE);

        boolean isExact() {
            return !recipe.contains(HOLE);
        }

        Predicate<String> matcher() {
            return isExact()
                    ? recipe::equals
                    : Pattern.compile(Stream.of(recipe.split(HOLE, -1))
                                    .map(Pattern::quote)
                                    .collect(Collectors.joining(".*")))
                            .asMatchPredicate();
        }
    }

    /** One for each class. */
    static List<CodeNames> of(Compiled code) {
        return code.classes().entrySet().stream()
                .map(entry -> read(
                        code.sources().getOrDefault(entry.getKey(), entry.getKey()),
                        ClassFile.of().parse(entry.getValue())))
                .toList();
    }

    private static CodeNames read(String file, ClassModel model) {
        var types = new ArrayList<Name>();
        var levels = new ArrayList<Name>();
        var texts = new ArrayList<String>();
        Function<MemberRefEntry, List<Name>> listOf =
                method -> isTypeLookup(method) ? types : isApi(method, "setNextLevel") ? levels : new ArrayList<>();
        boolean calls = false;
        boolean lists = false;
        for (PoolEntry entry : model.constantPool()) {
            switch (entry) {
                case Utf8Entry text -> texts.add(text.stringValue());
                case MethodHandleEntry handle ->
                    listOf.apply(handle.reference()).add(Name.ANY);
                case MemberRefEntry method -> {
                    calls |= isTypeLookup(method) || isApi(method, "setNextLevel");
                    lists |= isApi(method, "types");
                }
                default -> {}
            }
        }
        if (calls) {
            model.methods().stream().flatMap(method -> method.code().stream()).forEach(body -> follow(body, listOf));
        }
        return new CodeNames(file, types, levels, texts.contains("L" + API + "Default;") ? texts : List.of(), lists);
    }

    /** Adds to each call's list the texts that may be on top of the stack there, through the arms of conditionals too. */
    private static void follow(CodeModel body, Function<MemberRefEntry, List<Name>> listOf) {
        var arriving = new HashMap<Label, List<Name>>();
        List<Name> top = List.of(Name.ANY);
        for (CodeElement element : body) {
            switch (element) {
                case LabelTarget target ->
                    top = Stream.concat(top.stream(), arriving.getOrDefault(target.label(), List.of()).stream())
                            .toList();
                case BranchInstruction jump
                when jump.opcode() == Opcode.GOTO || jump.opcode() == Opcode.GOTO_W -> {
                    arriving.computeIfAbsent(jump.target(), _ -> new ArrayList<>())
                            .addAll(top);
                    top = List.of();
                }
                case InvokeInstruction call -> {
                    listOf.apply(call.method()).addAll(top);
                    top = List.of(Name.ANY);
                }
                case Instruction other -> top = List.of(pushedBy(other));
                default -> {}
            }
        }
    }

    private static Name pushedBy(CodeElement element) {
        if (element instanceof ConstantInstruction constant && constant.constantValue() instanceof String text) {
            return new Name(text);
        }
        return element instanceof InvokeDynamicInstruction join
                        && join.name().equalsString("makeConcatWithConstants")
                        && join.bootstrapArgs().size() == 1
                        && join.bootstrapArgs().getFirst() instanceof String recipe
                ? new Name(recipe)
                : Name.ANY;
    }

    private static boolean isTypeLookup(MemberRefEntry method) {
        return method.name().equalsString("type")
                && method.type().equalsString("(Ljava/lang/String;)L" + API + "Type;");
    }

    private static boolean isApi(MemberRefEntry method, String name) {
        return method.name().equalsString(name)
                && method.owner().asInternalName().startsWith(API);
    }
}
