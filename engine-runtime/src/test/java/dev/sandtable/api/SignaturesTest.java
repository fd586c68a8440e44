package dev.sandtable.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the API to {@code api/signatures.txt}. With {@code -Dsandtable.writeDocs=true} it adds what is new to that file. */
class SignaturesTest {
    private static final Path MODULE = Path.of(System.getProperty("sandtable.home"), "engine-runtime");
    private static final Path FILE = MODULE.resolve("api/signatures.txt");
    /** A game implements these, so a method that is added to one needs a default. */
    private static final List<String> IMPLEMENTED = List.of("Rules", "Screen", "Order");

    private static SortedSet<String> present() throws IOException, ClassNotFoundException {
        var lines = new TreeSet<String>();
        try (Stream<Path> files = Files.list(MODULE.resolve("src/main/java/dev/sandtable/api"))) {
            for (Path file :
                    files.filter(each -> !each.endsWith("package-info.java")).toList()) {
                describe(
                        Class.forName("dev.sandtable.api."
                                + file.getFileName().toString().replace(".java", "")),
                        lines);
            }
        }
        return lines;
    }

    private static void describe(Class<?> type, Set<String> lines) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        Consumer<String> add = text -> lines.add(
                (type.getName() + ": " + text).replaceAll("(dev\\.sandtable\\.api|java\\.lang|java\\.util)\\.", ""));
        add.accept(type.toGenericString());
        Stream.of(type.getGenericInterfaces()).forEach(parent -> add.accept("is a " + parent.getTypeName()));
        Stream.of(type.getConstructors()).forEach(maker -> add.accept(maker.toGenericString()));
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())
                    && !method.isSynthetic()
                    && !(type.isRecord() && Modifier.isFinal(method.getModifiers()))) {
                add.accept(method.toGenericString().replace(type.getName() + ".", ""));
            }
        }
        if (IMPLEMENTED.contains(type.getSimpleName()) || type.isAnnotation()) {
            add.accept("must be given "
                    + Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers())
                                    && method.getDefaultValue() == null
                                    && method.getDeclaringClass() == type)
                            .map(Method::getName)
                            .sorted()
                            .toList());
        }
        for (var field : type.getFields()) {
            try {
                Object value = field.get(null);
                String constant = value instanceof Enum<?>
                        ? " at " + List.of(type.getEnumConstants()).indexOf(value)
                        : field.getType().isPrimitive() && !field.getName().equals("VERSION") ? " = " + value : "";
                add.accept(field.getType().getName() + " " + field.getName() + constant);
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        }
        Stream.of(type.getDeclaredClasses()).forEach(inner -> describe(inner, lines));
    }

    @Test
    void nothingIsRemovedOrChangedAndAllThatIsAddedIsListed() throws IOException, ClassNotFoundException {
        SortedSet<String> present = present();
        List<String> listed = Files.readAllLines(FILE);
        assertThat(present)
                .as("Games that were written against these would break")
                .containsAll(listed);
        if (Boolean.getBoolean("sandtable.writeDocs")) {
            Files.write(FILE, present);
        }
        assertThat(Files.readAllLines(FILE))
                .as("Raise Api.VERSION once for each release that adds, and run this with -Dsandtable.writeDocs=true")
                .containsAll(present);
        assertThat(present)
                .as("The API names no class outside itself")
                .noneMatch(line -> line.contains("dev.sandtable."));
    }
}
