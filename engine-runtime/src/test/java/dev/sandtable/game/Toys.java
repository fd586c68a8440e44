package dev.sandtable.game;

import dev.sandtable.api.Api;
import dev.sandtable.api.Rules;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Loads a test's nested classes as a game, as the compiler's output is loaded. */
public final class Toys {
    private Toys() {}

    /** The rules, with their own nested classes and those of each of {@code shared}. */
    public static GameModule module(Class<? extends Rules> rules, Class<?>... shared) {
        var classes = new TreeMap<String, byte[]>();
        var sources = new HashMap<String, String>();
        Stream.concat(
                        Stream.of(rules.getNestHost()),
                        Stream.concat(Stream.of(rules), Stream.of(shared)).flatMap(Toys::withNested))
                .forEach(type -> {
                    try (var in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                        classes.put(type.getName(), in.readAllBytes());
                        sources.put(type.getName(), "src/Toy.java");
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
        return GameModule.load(new Compiled(Api.VERSION, rules.getSimpleName(), classes, sources));
    }

    private static Stream<Class<?>> withNested(Class<?> type) {
        return Stream.concat(
                Stream.of(type), Stream.of(type.getDeclaredClasses()).flatMap(Toys::withNested));
    }
}
