package dev.sandtable.trigger;

import dev.sandtable.code.Codec;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls the Java behind words and events' values, whether it is the engine's or a game's. */
final class Methods {
    private static final Object[] NO_ARGUMENTS = {};

    private final GameModule module;
    private final Map<Class<?>, Map<String, Method>> fields = new HashMap<>();

    Methods(GameModule module) {
        this.module = module;
    }

    @Nullable
    Object eventValue(Run run, String name) {
        if (!(run.event instanceof Record event)) {
            return run.values.get(name);
        }
        try {
            return fieldsOf(event).get(name) instanceof Method field
                    ? Values.fromJava(invoke(field, event, NO_ARGUMENTS))
                    : null;
        } catch (Skip _) {
            return null;
        }
    }

    Map<String, Method> fieldsOf(Record event) {
        return fields.computeIfAbsent(event.getClass(), type -> {
            var accessors = new LinkedHashMap<String, Method>();
            for (RecordComponent field : type.getRecordComponents()) {
                Method accessor = field.getAccessor();
                accessor.setAccessible(true);
                accessors.put(field.getName(), accessor);
            }
            return accessors;
        });
    }

    static boolean isGames(Method method) {
        return !Objects.equals(method.getDeclaringClass().getClassLoader(), Methods.class.getClassLoader());
    }

    /** An exception skips the statement. An error of a game's code, such as an endless loop, is a {@link GameFault} as in its rules. */
    @Nullable
    Object invoke(Method method, @Nullable Object on, @Nullable Object[] arguments) {
        if (!isGames(method)) {
            try {
                return call(method, on, arguments);
            } catch (Skip | Runaway own) {
                throw own;
            } catch (RuntimeException e) {
                throw new Skip(Objects.requireNonNullElse(e.getMessage(), e.toString()));
            }
        }
        @Nullable Object[] result = new Object[1];
        var threw = new boolean[1];
        try {
            module.run(() -> {
                try {
                    result[0] = call(method, on, arguments);
                } catch (RuntimeException e) {
                    threw[0] = true;
                    throw e;
                }
            });
        } catch (GameFault fault) {
            throw threw[0]
                    ? new Skip("at " + fault.problem().place() + " "
                            + fault.problem().cause())
                    : fault;
        }
        return result[0];
    }

    private static @Nullable Object call(Method method, @Nullable Object on, @Nullable Object[] arguments) {
        try {
            return method.invoke(on, arguments);
        } catch (ReflectiveOperationException e) {
            throw Codec.thrownBy(e);
        }
    }
}
