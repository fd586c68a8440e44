package dev.sandtable.edit.mission;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Value;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds markers and camera paths by id or name, and checks the names that they are given. */
final class Named {
    private Named() {}

    static Marker marker(Document document, String reference) {
        return (Marker) find(document.level().mission(), Value.Ref.Kind.MARKER, reference);
    }

    static CameraPath camera(Document document, String reference) {
        return (CameraPath) find(document.level().mission(), Value.Ref.Kind.CAMERA, reference);
    }

    private static Mission.Item find(Mission mission, Value.Ref.Kind kind, String reference) {
        Mission.Item found = reference.matches("(?!0{16})[0-7]\\p{XDigit}{15}")
                ? mission.get(new Value.Ref(kind, EntityId.parse(reference)))
                : null;
        return Optional.ofNullable(found != null ? found : mission.named(kind, reference))
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no " + noun(kind) + " \"" + reference + "\"",
                        mission.all(kind).isEmpty()
                                ? "Create one first"
                                : Spelling.hint(
                                        reference,
                                        mission.all(kind).stream()
                                                .map(Mission.Item::name)
                                                .toList())));
    }

    /** The name that {@code owner} is to have, which nothing else of its kind may have. */
    static String unique(Document document, Value.Ref.Kind kind, EntityId owner, String wanted) {
        String name = Lookup.name(wanted);
        if (document.level().mission().named(kind, name) instanceof Mission.Item other
                && !other.id().equals(owner)) {
            throw new BadInput("", "there is already a " + noun(kind) + " \"" + name + "\"", "Choose another name");
        }
        return name;
    }

    /** The id of something new: the one asked for if it is free, or else a random one. */
    static EntityId fresh(Document document, @Nullable EntityId id) {
        if (id != null
                && Stream.of(Value.Ref.Kind.values())
                        .anyMatch(kind -> document.level().mission().get(new Value.Ref(kind, id)) != null)) {
            throw new BadInput("", "the id " + id + " is taken", "Leave \"id\" out");
        }
        return id != null ? id : EntityId.random();
    }

    static Document put(Document document, Mission.Item item) {
        return document.withLevel(
                document.level().withMission(document.level().mission().with(item)));
    }

    static Document remove(Document document, Mission.Item item) {
        return document.withLevel(
                document.level().withMission(document.level().mission().without(item.id())));
    }

    private static String noun(Value.Ref.Kind kind) {
        return kind == Value.Ref.Kind.CAMERA ? "camera path" : "region, point or route";
    }
}
