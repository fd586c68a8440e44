package dev.sandtable.net.wire;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a message as a byte for its kind and then its record's fields in order, and reads it back. Reading trusts nothing: it
 * allocates in proportion to the bytes given, and throws only {@link Violation}.
 */
public final class Messages {
    // The wire holds the position. The first two, and the protocol at the head of a hello, are the same in every
    // version.
    private static final List<Class<? extends Message>> KINDS = List.of(
            Message.Hello.class,
            Message.Refused.class,
            Message.Welcome.class,
            Message.Changed.class,
            Message.Declined.class,
            Message.SetLevel.class,
            Message.SetSlot.class,
            Message.Sit.class,
            Message.SetTeam.class,
            Message.Ready.class,
            Message.WantLevel.class,
            Message.LevelPart.class,
            Message.Start.class,
            Message.Started.class,
            Message.Say.class,
            Message.Said.class,
            Message.Pause.class,
            Message.Wait.class,
            Message.Drop.class,
            Message.Leave.class,
            Message.LogPart.class,
            Message.Halt.class,
            Message.StatePart.class);
    private static final int TEXT_BYTES = 2048;
    private static final int ITEMS = Limits.PLAYERS + Limits.OBSERVERS;

    private record Shape(List<RecordComponent> fields, Constructor<?> maker) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<RecordComponent> fields = List.of(type.getRecordComponents());
            try {
                return new Shape(
                        fields,
                        type.getConstructor(
                                fields.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private Messages() {}

    public static byte[] write(Message message) {
        var bytes = new ByteArrayOutputStream();
        bytes.write(KINDS.indexOf(message.getClass()));
        try {
            put(new DataOutputStream(bytes), message);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }

    public static Message read(byte[] bytes) {
        if (bytes.length > Limits.MESSAGE_BYTES) {
            throw new Violation(Reason.MESSAGE_SIZE, "A message may have " + Limits.MESSAGE_BYTES + " bytes at most");
        }
        var in = ByteBuffer.wrap(bytes);
        try {
            Class<? extends Message> kind = KINDS.get(below(in.get(), KINDS.size()));
            if (kind == Message.Hello.class) {
                checkProtocol(in.duplicate().getInt());
            }
            Message message = kind.cast(get(in, kind));
            if (in.hasRemaining()) {
                throw malformed();
            }
            return message;
        } catch (BufferUnderflowException | InvocationTargetException _) {
            throw malformed();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void checkProtocol(int protocol) {
        if (protocol != Message.PROTOCOL) {
            throw new Violation(
                    Reason.PROTOCOL,
                    "The game speaks protocol " + protocol + " and the relay protocol " + Message.PROTOCOL
                            + ". Update the older one");
        }
    }

    private static void put(DataOutputStream out, Object value) throws IOException, ReflectiveOperationException {
        switch (value) {
            case Integer number -> out.writeInt(number);
            case Long number -> out.writeLong(number);
            case Boolean flag -> out.writeBoolean(flag);
            case Enum<?> choice -> out.writeByte(choice.ordinal());
            case String text -> put(out, text.getBytes(StandardCharsets.UTF_8));
            case byte[] bytes -> {
                out.writeInt(bytes.length);
                out.write(bytes);
            }
            case List<?> items -> {
                out.writeByte(items.size());
                for (Object item : items) {
                    put(out, item);
                }
            }
            default -> {
                for (RecordComponent field : SHAPES.get(value.getClass()).fields()) {
                    put(out, field.getAccessor().invoke(value));
                }
            }
        }
    }

    private static Object get(ByteBuffer in, Type type) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            var items = new ArrayList<Object>();
            for (int left = below(in.get(), ITEMS + 1); left > 0; left--) {
                items.add(get(in, list.getActualTypeArguments()[0]));
            }
            return List.copyOf(items);
        }
        return switch ((Class<?>) type) {
            case Class<?> c when c == int.class -> in.getInt();
            case Class<?> c when c == long.class -> in.getLong();
            case Class<?> c when c == boolean.class -> below(in.get(), 2) == 1;
            case Class<?> c when c == byte[].class -> bytes(in, Limits.MESSAGE_BYTES);
            case Class<?> c when c == String.class -> new String(bytes(in, TEXT_BYTES), StandardCharsets.UTF_8);
            case Class<?> c when c.isEnum() -> c.getEnumConstants()[below(in.get(), c.getEnumConstants().length)];
            case Class<?> c -> {
                Shape shape = SHAPES.get(c);
                var values = new Object[shape.fields().size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = get(in, shape.fields().get(i).getGenericType());
                }
                yield shape.maker().newInstance(values);
            }
        };
    }

    private static byte[] bytes(ByteBuffer in, int most) {
        int size = in.getInt();
        var bytes = new byte[below(size, Math.min(most, in.remaining()) + 1)];
        in.get(bytes);
        return bytes;
    }

    private static int below(int value, int bound) {
        if (value < 0 || value >= bound) {
            throw malformed();
        }
        return value;
    }

    private static Violation malformed() {
        return new Violation(Reason.MALFORMED, "A message could not be read");
    }
}
