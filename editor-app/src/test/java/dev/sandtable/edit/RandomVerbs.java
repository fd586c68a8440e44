package dev.sandtable.edit;

import dev.sandtable.api.Range;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.verb.Registry;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes up calls of every verb that works on the open level, from their schemas, so that a new verb is tried too. */
public final class RandomVerbs {
    private static final Pattern ELSEWHERE = Pattern.compile(
            "(asset|backup|recovery|conflict|profile|project|play|replay|rpc|type|table|history|edit|stamp)\\..*|level\\.(new|open|save|revert|list|check|preview)|(terrain|text)\\.(import|export)");

    public static final List<Class<? extends Record>> ALL = Verbs.ALL.verbs().stream()
            .filter(verb -> !WindowAction.class.isAssignableFrom(verb)
                    && Registry.about(verb).reversible())
            .filter(verb -> !ELSEWHERE.matcher(Registry.about(verb).name()).matches())
            .toList();

    private final Random random;
    private Document document;
    private Point last = new Point(10, 10);

    public RandomVerbs(long seed, Document document) {
        random = new Random(seed);
        this.document = document;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public Fields parameters(Class<? extends Record> verb, Document now) {
        document = now;
        String name = Registry.about(verb).name();
        Fields made = fields(Schema.of(verb), name);
        if (name.startsWith("region.")) {
            return region(name, made);
        } else if (name.startsWith("cameraPath.")) {
            return cameraPath(name, made);
        }
        return name.matches("(trigger|variable)\\..*")
                ? RandomTriggers.of(random, now.level().mission()).parameters(name, made)
                : made;
    }

    private Fields region(String verb, Fields made) {
        List<Marker> markers = document.level().mission().markers();
        Marker old = verb.equals("region.create") || markers.isEmpty() ? null : oneOf(markers);
        Marker.Shape shape = old != null ? old.shape() : oneOf(List.of(Marker.Shape.values()));
        int size = document.level().size();
        List<Point> points = Stream.generate(() -> new Point(metres(size), metres(size)))
                .limit(Markers.isFreehand(shape) ? 3 : shape == Marker.Shape.RECTANGLE ? 2 : 1)
                .toList();
        Fields shaped = made.with("points", points).with("radius", shape == Marker.Shape.CIRCLE ? 1 + metres(8) : 0);
        return old == null
                ? shaped.with("shape", shape)
                : (switch (verb) {
                            case "region.reshape" -> shaped;
                            case "region.move" -> Fields.of("dx", metres(4) - 2);
                            case "region.set" ->
                                Fields.of("fields", Fields.of("colour", new Colour(random.nextInt(1 << 24))));
                            case "region.rename" -> Fields.of("name", "Place " + random.nextInt(99));
                            default -> made;
                        })
                        .with("region", old.id());
    }

    private Fields cameraPath(String verb, Fields made) {
        List<CameraPath> paths = document.level().mission().cameras();
        Supplier<Fields> key =
                () -> Fields.of("seconds", metres(9)).with("x", metres(32)).with("z", metres(32));
        return verb.equals("cameraPath.create") || paths.isEmpty()
                ? made.with("keys", Stream.generate(key).limit(3).toList())
                : (switch (verb) {
                            case "cameraPath.addKey" -> Fields.of("fields", key.get());
                            case "cameraPath.setKey" -> Fields.of("key", 1).with("fields", key.get());
                            case "cameraPath.moveKey", "cameraPath.removeKey" -> made.with("key", 1);
                            default -> made;
                        })
                        .with("path", oneOf(paths).id());
    }

    private Fields fields(Schema<?> schema, String verb) {
        Fields made = Fields.EMPTY;
        for (Field field : schema.fields()) {
            boolean fresh = field.name().equals("id") && !field.required();
            if (fresh) {
                made = made.with("id", new EntityId(random.nextLong(1, Long.MAX_VALUE)));
            } else if (field.required() || random.nextInt(3) == 0) {
                made = made.with(
                        field.name(),
                        field.list()
                                ? Stream.generate(() -> value(field, verb))
                                        .limit(random.nextInt(1, 5))
                                        .toList()
                                : value(field, verb));
            }
        }
        return made;
    }

    private Object value(Field field, String verb) {
        int size = document.level().size();
        if (field.type() == Point.class) {
            last = random.nextBoolean()
                    ? new Point(metres(size), metres(size))
                    : new Point(Math.abs(last.x() - metres(8)), Math.abs(last.z() - metres(8)));
            return last;
        } else if (field.type() == Area.class) {
            return new Area(
                    random.nextInt(size / 2),
                    random.nextInt(size / 2),
                    random.nextInt(4, size),
                    random.nextInt(4, size));
        } else if (field.type() == EntityId.class) {
            List<EntityId> ids = verb.startsWith("spline.")
                    ? document.level().terrain().splines().stream()
                            .map(Spline::id)
                            .toList()
                    : document.level().entities().stream().map(Entity::id).toList();
            return ids.isEmpty() ? new EntityId(1) : oneOf(ids);
        } else if (field.type() == Language.class) {
            return oneOf(List.of("de", "pt-BR"));
        } else if (field.type() == Fields.class && verb.equals("level.override")) {
            return Fields.of("title", oneOf(List.of("North", "South")));
        } else if (field.type() == Fields.class) {
            return oneOf(List.of(
                    Fields.of("x", metres(size)),
                    Fields.of("player", 2),
                    Fields.of("name", "Ann"),
                    Fields.of("width", 1 + metres(5)),
                    Fields.of("team", 3),
                    Fields.of("hidden", random.nextBoolean()),
                    Fields.of("border", Fields.of("west", random.nextInt(4)))));
        } else if (field.type() == Colour.class) {
            return new Colour(random.nextInt(1 << 24));
        } else if (field.type().isEnum()) {
            return oneOf(field.choices());
        } else if (field.isFlag()) {
            return random.nextBoolean();
        } else if (field.isNumber()) {
            double number = number(field, size);
            return field.isWhole() ? Math.rint(number) : number;
        }
        return field.nested().<Object>map(schema -> fields(schema, verb)).orElseGet(() -> text(field, verb));
    }

    private double metres(int most) {
        return random.nextInt(most * 1000) / 1000.0;
    }

    /** Mostly small, and now and then at an end of its range. */
    private double number(Field field, int size) {
        Range range = field.range();
        if (field.name().equals("size")) {
            return random.nextInt(32, 50);
        } else if (range == null || field.name().equals("x") || field.name().equals("z")) {
            return metres(size);
        } else if (range.max() <= 360 && random.nextInt(20) == 0) {
            return random.nextBoolean() ? range.min() : range.max();
        }
        double low = Math.max(range.min(), -4);
        return low + random.nextDouble() * Math.min(range.max() - low, 9);
    }

    private String text(Field field, String verb) {
        if (field.names() == Names.Subject.GROUND_TYPE
                || field.name().equals("ground")
                || verb.startsWith("terrain.")) {
            return oneOf(document.catalog().names(Kind.GROUND::equals));
        } else if (verb.equals("entity.placeBridge")) {
            return "bridge";
        } else if (field.names() != null || field.name().startsWith("type")) {
            return oneOf(List.of("soldier", "hut", "tree", Entity.START));
        }
        return oneOf(List.of("north", "south"));
    }
}
