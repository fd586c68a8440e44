package dev.sandtable.code;

import dev.sandtable.api.Api;
import dev.sandtable.api.Component;
import dev.sandtable.api.Order;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Screen;
import dev.sandtable.api.TestOrder;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerEvent;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A game's classes, loaded. Loading runs none of them; only {@link #run} does. Any thread, and any number of matches. */
public final class GameModule {
    private static final String LOADER = "game";
    private static final List<Declared> ENGINE_ORDERS =
            Arrays.stream(Order.class.getDeclaredClasses()).map(Declared::of).toList();
    /** What marks a method as a word for triggers. */
    public static final List<Class<? extends java.lang.annotation.Annotation>> WORDS =
            List.of(TriggerEvent.class, TriggerValue.class, TriggerAction.class);

    public static final GameModule NONE = load(Compiled.NONE);

    private final Compiled compiled;
    private final SortedMap<String, Declared> components = new TreeMap<>();
    private final SortedMap<String, Declared> orders = new TreeMap<>();

    private final Map<Class<?>, Constructor<?>> makers = new HashMap<>();
    private final List<Method> words = new ArrayList<>();

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(LOADER, GameModule.class.getClassLoader());
            this.classes = classes;
            // A game's asserts are part of its rules, whatever options the JVM has.
            clearAssertionStatus();
            setDefaultAssertionStatus(true);
        }

        /** The game's own come first, so that a library of the editor's cannot hide one. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            return known != null ? known : defineClass(name, bytes, 0, bytes.length);
        }
    }

    private GameModule(Compiled compiled) {
        this.compiled = compiled;
    }

    /** Throws {@link BadInput} for code of a newer API, or whose records or entry points will not do. */
    public static GameModule load(Compiled compiled) {
        if (compiled.api() > Api.VERSION) {
            throw new BadInput(
                    "src",
                    "the game's code needs version " + compiled.api() + " of the API, and this is version "
                            + Api.VERSION,
                    "Update Sandtable");
        }
        var module = new GameModule(compiled);
        ENGINE_ORDERS.forEach(order -> module.orders.put(order.name(), order));
        var loader = new Loader(compiled.classes());
        for (String name : compiled.classes().keySet()) {
            try {
                module.enter(loader.loadClass(name));
            } catch (ClassNotFoundException | LinkageError | SecurityException e) {
                throw new BadInput(
                        module.sourceOf(name),
                        name + " cannot be loaded (" + e + ")",
                        "Give it another package, or build the game again");
            } catch (IllegalArgumentException e) {
                throw new BadInput(
                        module.sourceOf(name),
                        String.valueOf(e.getMessage()),
                        "Use numbers, text, enums, Vec, Unit, Player, Type and Row, or records, lists and optionals of them");
            }
        }
        return module;
    }

    private void enter(Class<?> type) {
        boolean concrete = !Modifier.isAbstract(type.getModifiers());
        words.addAll(wordsOf(type));
        if (type.isAnnotationPresent(Component.class)) {
            declare(type, "a component", components);
        }
        if (concrete && Order.class.isAssignableFrom(type)) {
            declare(type, "an order", orders);
        }
        for (Class<?> entry : List.of(Rules.class, Screen.class)) {
            if (concrete && entry.isAssignableFrom(type)) {
                if (makers.get(entry) instanceof Constructor<?> other) {
                    throw refusal(
                            type,
                            other.getName() + " implements " + entry.getSimpleName() + " too",
                            "Keep one, and let it call the other");
                }
                Constructor<?> maker = Arrays.stream(type.getDeclaredConstructors())
                        .filter(one -> one.getParameterCount() == 0)
                        .findFirst()
                        .orElseThrow(() -> refusal(
                                type, type.getSimpleName() + " has no constructor without parameters", "Add one"));
                maker.setAccessible(true);
                makers.put(entry, maker);
            }
        }
    }

    private void declare(Class<?> type, String role, Map<String, Declared> known) {
        if (!type.isRecord()) {
            throw refusal(type, type.getName() + " is " + role + " but not a record", "Make it a record");
        }
        Declared declared = Declared.of(type);
        if (known.put(declared.name(), declared) instanceof Declared other) {
            throw refusal(
                    type,
                    other.type().getName() + " is also " + role + " called \"" + other.name() + "\"",
                    "Rename this one");
        }
    }

    private BadInput refusal(Class<?> type, String cause, String fix) {
        return new BadInput(sourceOf(type.getName()), cause, fix);
    }

    /** The project-relative path of a class's source. */
    public String sourceOf(String className) {
        return compiled.sources().getOrDefault(className, "src");
    }

    public Compiled compiled() {
        return compiled;
    }

    /** By name. */
    public SortedMap<String, Declared> components() {
        return Collections.unmodifiableSortedMap(components);
    }

    /** By name; the engine's too. */
    public SortedMap<String, Declared> orders() {
        return Collections.unmodifiableSortedMap(orders);
    }

    /** The label of each {@link TestOrder}, by its name. */
    public SortedMap<String, String> testOrders() {
        var labels = new TreeMap<String, String>();
        orders.forEach((name, order) -> {
            if (order.type().getAnnotation(TestOrder.class) instanceof TestOrder test) {
                labels.put(name, test.value());
            }
        });
        return labels;
    }

    /** The methods that are marked as words for triggers, unchecked. */
    public List<Method> words() {
        return Collections.unmodifiableList(words);
    }

    /** Those of one class, in the same order on every machine. */
    public static List<Method> wordsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> !method.isSynthetic() && WORDS.stream().anyMatch(method::isAnnotationPresent))
                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toString))
                .toList();
    }

    /** Whether a class implements {@link Rules} or {@link Screen}. */
    public boolean has(Class<?> entry) {
        return makers.containsKey(entry);
    }

    /** A new instance of the class that {@link #has} found. Call it within {@link #run}. */
    public <T> T make(Class<T> entry) {
        try {
            return entry.cast(Objects.requireNonNull(makers.get(entry)).newInstance());
        } catch (ReflectiveOperationException e) {
            throw Codec.thrownBy(e);
        }
    }

    /** Calls into the game with a full {@link Budget}. Throws {@link GameFault} for whatever comes out of its code. */
    public void run(Runnable call) {
        try {
            Budget.limit(call);
        } catch (RuntimeException | Error e) {
            throw faultOf(e);
        }
    }

    private GameFault faultOf(Throwable thrown) {
        Throwable failure =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() instanceof Throwable cause
                        ? cause
                        : thrown;
        List<StackTraceElement> own = Arrays.stream(failure.getStackTrace())
                .filter(frame -> LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .toList();
        String file = own.isEmpty() ? "src" : sourceOf(own.getFirst().getClassName());
        int line = own.isEmpty() ? 0 : own.getFirst().getLineNumber();
        String callers = own.stream()
                .skip(1)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .distinct()
                .limit(4)
                .collect(Collectors.joining(", "));
        String from = callers.isEmpty() ? "" : " (called from " + callers + ")";
        return new GameFault(
                switch (failure) {
                    case Budget.Spent _ ->
                        new Problem(
                                file,
                                line,
                                String.format(Locale.ROOT, "it was still running after %,d steps", Budget.STEPS) + from,
                                "End the loop, or spread its work over several ticks");
                    case StackOverflowError _ ->
                        new Problem(file, line, "it calls itself without end" + from, "Give the recursion a way out");
                    default ->
                        new Problem(
                                file,
                                line,
                                "it threw " + failure.getClass().getSimpleName()
                                        + (failure.getMessage() == null ? "" : ": " + failure.getMessage()) + from,
                                "Correct the code");
                },
                failure);
    }
}
