package dev.sandtable.ship;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.MethodModel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** LWJGL binds all of Vulkan, and a game calls little of it. The bindings load no class by a computed name. */
final class VulkanBindings {
    private static final Pattern CLASS = Pattern.compile("org/lwjgl/vulkan/[\\w/$]+");

    private VulkanBindings() {}

    /** {@code files} is a jar's content by name. */
    static void dropUnused(Map<String, byte[]> files) {
        var unused = new HashMap<String, byte[]>();
        var named = new HashSet<String>();
        files.forEach((name, bytes) -> {
            if (CLASS.matcher(name).lookingAt()) {
                unused.put(name, bytes);
            } else {
                named.addAll(classesIn(new String(bytes, StandardCharsets.ISO_8859_1)));
            }
        });
        for (var pending = new ArrayDeque<>(named); !pending.isEmpty(); ) {
            String name = pending.remove();
            byte[] whole = unused.remove(name);
            if (whole != null) {
                byte[] slim = withoutUnusedChains(whole, named);
                files.put(name, slim);
                pending.addAll(classesIn(new String(slim, StandardCharsets.ISO_8859_1)));
            }
        }
        files.keySet().removeAll(unused.keySet());
    }

    /** A structure has a {@code pNext} method for each one that can extend it, and these reach nearly all the others. */
    private static byte[] withoutUnusedChains(byte[] bytes, Set<String> named) {
        ClassFile format = ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL);
        ClassModel type = format.parse(bytes);
        if (type.methods().stream().noneMatch(method -> isUnusedChain(method, named))) {
            return bytes;
        }
        return format.transformClass(
                type,
                ClassTransform.dropping(part -> part instanceof MethodModel method && isUnusedChain(method, named)));
    }

    private static boolean isUnusedChain(MethodModel method, Set<String> named) {
        String type = method.methodType().stringValue();
        return method.methodName().equalsString("pNext")
                && !named.containsAll(classesIn(type.substring(0, type.indexOf(')'))));
    }

    private static List<String> classesIn(String text) {
        return CLASS.matcher(text)
                .results()
                .map(name -> name.group() + ".class")
                .toList();
    }
}
