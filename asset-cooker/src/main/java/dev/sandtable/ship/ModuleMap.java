package dev.sandtable.ship;

import static java.lang.constant.ConstantDescs.CD_Map;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/**
 * The class from which a JVM learns its runtime's modules. jlink's describes all that it linked; this one passes on the
 * kept part of that description. A JVM would start with no description, but could build no ahead-of-time cache.
 */
final class ModuleMap {
    static final String NAME = "jdk/internal/module/SystemModulesMap";

    private static final ClassDesc SELF = ClassDesc.ofInternalName(NAME);
    private static final ClassDesc MODULES = internal("SystemModules");
    private static final ClassDesc LINKED = internal("SystemModules$all");
    private static final ClassDesc DESCRIPTOR = ClassDesc.of("java.lang.module.ModuleDescriptor");
    private static final ClassDesc HASH_MAP = ClassDesc.of("java.util.HashMap");

    private ModuleMap() {}

    static byte[] of(Collection<String> modules) {
        List<String> kept = modules.stream().sorted().toList();
        return ClassFile.of().build(SELF, type -> {
            type.withVersion(ClassFile.JAVA_24_VERSION, 0).withInterfaceSymbols(MODULES);
            type.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    0,
                    code -> code.aload(0)
                            .invokespecial(CD_Object, INIT_NAME, MTD_void)
                            .return_());
            for (String name : List.of("allSystemModules", "defaultSystemModules")) {
                type.withMethodBody(
                        name,
                        MethodTypeDesc.of(MODULES),
                        ClassFile.ACC_STATIC,
                        code -> construct(code, SELF).areturn());
            }
            for (String name : List.of("moduleNames", "classNames")) {
                type.withMethodBody(
                        name,
                        MethodTypeDesc.of(CD_String.arrayType()),
                        ClassFile.ACC_STATIC,
                        code -> code.iconst_0().anewarray(CD_String).areturn());
            }
            for (String name : List.of("hasSplitPackages", "hasIncubatorModules")) {
                getter(type, name, CD_boolean, code -> code.iconst_0().ireturn());
            }
            nulls(type, "moduleTargets", internal("ModuleTarget"), kept.size());
            nulls(type, "moduleHashes", internal("ModuleHashes"), kept.size());
            nulls(type, "moduleResolutions", internal("ModuleResolution"), kept.size());
            getter(type, "moduleDescriptors", DESCRIPTOR.arrayType(), code -> descriptors(code, kept));
            getter(type, "moduleReads", CD_Map, code -> reads(code, kept));
        });
    }

    private static void descriptors(CodeBuilder code, List<String> kept) {
        int linked = 1;
        int result = 2;
        int index = 3;
        construct(code, LINKED)
                .invokevirtual(LINKED, "moduleDescriptors", MethodTypeDesc.of(DESCRIPTOR.arrayType()))
                .astore(linked);
        code.loadConstant(kept.size()).anewarray(DESCRIPTOR).astore(result);
        for (int at = 0; at < kept.size(); at++) {
            code.iconst_m1().istore(index);
            Label search = code.newBoundLabel();
            code.iinc(index, 1)
                    .ldc(kept.get(at))
                    .aload(linked)
                    .iload(index)
                    .aaload()
                    .invokevirtual(DESCRIPTOR, "name", MethodTypeDesc.of(CD_String))
                    .invokevirtual(CD_String, "equals", MethodTypeDesc.of(CD_boolean, CD_Object))
                    .ifeq(search);
            code.aload(result)
                    .loadConstant(at)
                    .aload(linked)
                    .iload(index)
                    .aaload()
                    .aastore();
        }
        code.aload(result).areturn();
    }

    private static void reads(CodeBuilder code, List<String> kept) {
        int linked = 1;
        construct(code, LINKED)
                .invokevirtual(LINKED, "moduleReads", MethodTypeDesc.of(CD_Map))
                .astore(linked);
        construct(code, HASH_MAP);
        for (String module : kept) {
            code.dup()
                    .ldc(module)
                    .aload(linked)
                    .ldc(module)
                    .invokeinterface(CD_Map, "get", MethodTypeDesc.of(CD_Object, CD_Object))
                    .invokevirtual(HASH_MAP, "put", MethodTypeDesc.of(CD_Object, CD_Object, CD_Object))
                    .pop();
        }
        code.areturn();
    }

    private static void nulls(ClassBuilder type, String name, ClassDesc item, int count) {
        getter(
                type,
                name,
                item.arrayType(),
                code -> code.loadConstant(count).anewarray(item).areturn());
    }

    private static void getter(ClassBuilder type, String name, ClassDesc result, Consumer<CodeBuilder> body) {
        type.withMethodBody(name, MethodTypeDesc.of(result), ClassFile.ACC_PUBLIC, body);
    }

    private static CodeBuilder construct(CodeBuilder code, ClassDesc type) {
        return code.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void);
    }

    private static ClassDesc internal(String name) {
        return ClassDesc.of("jdk.internal.module", name);
    }
}
