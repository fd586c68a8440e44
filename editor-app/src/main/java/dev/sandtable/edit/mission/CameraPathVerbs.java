package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.client.Dolly;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Camera paths and their keys. A cut-scene is seen once, so the level's symmetry does not repeat them. */
public final class CameraPathVerbs {
    public static final String PATH = "A camera path's id or name.";
    public static final String KEY = "The key's number, from 1 in order of time.";
    static final String KEY_FIELDS = "seconds, x, z, yaw, pitch, distance, height, cut and ease";

    /** How long after the last key another comes, unless it is given a time. */
    private static final double USUAL_SECONDS = 3;

    private CameraPathVerbs() {}

    @Verb(name = "cameraPath.list", label = "List camera paths", doc = "Answers [{id, name, keys}], by name.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().mission().cameras().stream()
                    .sorted(Comparator.comparing(CameraPath::name))
                    .toList();
        }
    }

    @Verb(name = "cameraPath.create", label = "New camera path", doc = "Adds a camera path, and answers {id, name}.")
    public record Create(
            @Doc("Default: Camera and a number.") @Nullable String name,

            @Doc("Each has " + KEY_FIELDS + ", of which the first three are needed.") @Default("[]")
            List<CameraPath.Key> keys,

            @Doc(RegionVerbs.NEW_ID) @Nullable EntityId id)
            implements Edit {
        @Override
        public Document apply(Document document) {
            EntityId own = Named.fresh(document, id);
            String title = name != null
                    ? Named.unique(document, Value.Ref.Kind.CAMERA, own, name)
                    : Markers.freeName(
                            "Camera 1", it -> document.level().mission().camera(it) != null);
            return put(document, new CameraPath(own, title, List.of(), Fields.EMPTY), keys);
        }

        @Override
        public Object run(Desk desk) {
            EntityId own = Named.fresh(desk.document(), id);
            desk.commit(new Create(name, keys, own));
            return Fields.of("id", own)
                    .with("name", Named.camera(desk.document(), own.toString()).name());
        }
    }

    @Verb(
            name = "cameraPath.rename",
            label = "Rename camera path",
            doc = "Names a camera path. Triggers that use it follow.")
    public record Rename(
            @Doc(PATH) String path, @Doc("The new name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            CameraPath old = find(document, path);
            return Named.put(document, old.with("name", Named.unique(document, Value.Ref.Kind.CAMERA, old.id(), name)));
        }
    }

    @Verb(
            name = "cameraPath.delete",
            label = "Delete camera path",
            doc = "Removes a camera path. A trigger that uses it becomes a problem.")
    public record Delete(@Doc(PATH) String path) implements Edit {
        @Override
        public Document apply(Document document) {
            return Named.remove(document, find(document, path));
        }
    }

    @Verb(name = "cameraPath.addKey", label = "Add camera key", doc = "Adds a key, and answers {key}, its number.")
    public record AddKey(
            @Doc(PATH) String path,

            @Doc("Any of " + KEY_FIELDS + "; x and z are needed. With no time it comes 3 s after the last key.")
            Fields fields)
            implements Edit {
        @Override
        public Document apply(Document document) {
            CameraPath old = find(document, path);
            return put(
                    document,
                    old,
                    Stream.concat(old.keys().stream(), Stream.of(key(old))).toList());
        }

        private CameraPath.Key key(CameraPath old) {
            double seconds = old.keys().isEmpty() ? 0 : Point.toMillimetre(old.seconds() + USUAL_SECONDS);
            return Schema.of(CameraPath.Key.class)
                    .bindStrictly(Fields.of("seconds", seconds).patched(fields));
        }

        @Override
        public Object run(Desk desk) {
            CameraPath.Key key = key(find(desk.document(), path));
            desk.commit(this);
            return Fields.of("key", find(desk.document(), path).keys().indexOf(key) + 1);
        }
    }

    @Verb(name = "cameraPath.setKey", label = "Change camera key", doc = "Sets fields of a key.")
    public record SetKey(
            @Doc(PATH) String path,
            @Doc(KEY) int key,
            @Doc("Any of " + KEY_FIELDS + ".") Fields fields) implements Edit {
        @Override
        public Document apply(Document document) {
            CameraPath old = find(document, path);
            var keys = new ArrayList<>(old.keys());
            keys.set(key - 1, Lookup.changed(CameraPath.Key.class, keyOf(old, key), fields));
            return put(document, old, keys);
        }
    }

    @Verb(
            name = "cameraPath.moveKey",
            label = "Retime camera key",
            doc = "Moves a key to another time, which may change its number.")
    public record MoveKey(
            @Doc(PATH) String path,
            @Doc(KEY) int key,
            @Doc("From the start of the path.") double seconds,

            @Doc("Whether the keys after it move by as much.") @Default("false")
            boolean ripple)
            implements Edit {
        @Override
        public Document apply(Document document) {
            CameraPath old = find(document, path);
            double later = seconds - keyOf(old, key).seconds();
            var keys = new ArrayList<>(old.keys());
            for (int i = key - 1; i < (ripple ? keys.size() : key); i++) {
                keys.set(
                        i,
                        Lookup.changed(
                                CameraPath.Key.class,
                                keys.get(i),
                                Fields.of(
                                        "seconds",
                                        Point.toMillimetre(keys.get(i).seconds() + later))));
            }
            return put(document, old, keys);
        }
    }

    @Verb(
            name = "cameraPath.removeKey",
            label = "Remove camera key",
            doc = "Removes a key. The others keep their times.")
    public record RemoveKey(
            @Doc(PATH) String path, @Doc(KEY) int key) implements Edit {
        @Override
        public Document apply(Document document) {
            CameraPath old = find(document, path);
            var keys = new ArrayList<>(old.keys());
            keys.remove(keyOf(old, key));
            return put(document, old, keys);
        }
    }

    @Verb(
            name = "cameraPath.sample",
            label = "Sample a camera path",
            doc = "Answers {x, z, yaw, pitch, distance, height}: where a path has the camera at a time.")
    public record Sample(
            @Doc(PATH) String path,
            @Doc("From the start of the path.") double seconds) implements Action {
        @Override
        public Object run(Desk desk) {
            CameraPath found = playable(desk.document(), path);
            Ground ground = Ground.of(desk.document().level());
            return Dolly.pose(Dolly.at(found, seconds, ground), ground);
        }
    }

    public static CameraPath find(Document document, String path) {
        return Named.camera(document, path);
    }

    /** One that has a key. */
    public static CameraPath playable(Document document, String path) {
        CameraPath found = find(document, path);
        if (found.keys().isEmpty()) {
            throw new BadInput("", "the camera path \"" + found.name() + "\" has no keys", "Add one first");
        }
        return found;
    }

    public static CameraPath.Key keyOf(CameraPath path, int number) {
        if (number < 1 || number > path.keys().size()) {
            throw new BadInput(
                    "",
                    "the camera path \"" + path.name() + "\" has no key " + number,
                    path.keys().isEmpty()
                            ? "Add one first"
                            : "Give a number from 1 to " + path.keys().size());
        }
        return path.keys().get(number - 1);
    }

    private static Document put(Document document, CameraPath old, List<CameraPath.Key> keys) {
        Ground ground = Ground.of(document.level());
        int size = ground.size();
        for (CameraPath.Key key : keys) {
            if (old.keys().contains(key) && keys.indexOf(key) == keys.lastIndexOf(key)) {
                continue;
            }
            if (keys.stream().filter(other -> other.seconds() == key.seconds()).count() > 1) {
                throw new BadInput(
                        "", "there is already a key at " + key.seconds() + " s", "Give each key a time of its own");
            }
            Vector3f eye = Dolly.at(key, ground).eye();
            if (!isWithin(key.x(), key.z(), size) && !isWithin(eye.x, eye.z, size)) {
                throw new BadInput(
                        "",
                        "the key at " + key.seconds() + " s is off the map",
                        "Keep the camera, or the point that it looks at, from 0 to " + size);
            }
        }
        return Named.put(document, new CameraPath(old.id(), old.name(), keys, old.rest()));
    }

    private static boolean isWithin(double x, double z, int size) {
        return Math.min(x, z) >= 0 && Math.max(x, z) <= size;
    }
}
