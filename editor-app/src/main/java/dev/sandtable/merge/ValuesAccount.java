package dev.sandtable.merge;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Value;
import dev.sandtable.survey.Flaw;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a conflict in fields, and finds each side's entity or spline. */
record ValuesAccount(Level level, Conflict.Values conflict) {
    private static final int LONGEST = 70;

    Account account() {
        for (Value.Ref.Kind kind : MissionParts.KINDS) {
            if (kind.word().equals(conflict.part())) {
                return new MissionAccount(level, conflict, kind).account(this::words);
            }
        }
        Account.Version mine = version(Conflict.Side.MINE);
        Account.Version theirs = version(Conflict.Side.THEIRS);
        return new Account(conflict, what(mine.line().isEmpty() ? theirs : mine), mine, theirs, List.of());
    }

    private String what(Account.Version shown) {
        List<String> path = conflict.path();
        String key = path.isEmpty() ? String.join(" and ", conflict.names()) : path.getFirst();
        String thing = switch (conflict.part()) {
            case "entity" -> shown.entity().map(Flaw::naming).orElse("a deleted entity");
            case "spline" ->
                shown.line().isEmpty()
                        ? "a deleted path"
                        : "the path from " + Math.round(shown.line().getFirst().x()) + ", "
                                + Math.round(shown.line().getFirst().z());
            case "player" -> "player " + key;
            case "rules" -> "the paint rules";
            default -> "the " + spoken(key) + " setting";
        };
        if (path.isEmpty()) {
            return thing;
        }
        String name = conflict.names().equals(List.of("x", "z")) ? "position" : String.join(" and ", conflict.names());
        return Stream.concat(path.stream().skip(1), Stream.of(name))
                .map(ValuesAccount::spoken)
                .collect(Collectors.joining(" ", "the ", " of " + thing));
    }

    private Account.Version version(Conflict.Side side) {
        String words = words(side);

        try {
            Object tree = Part.named(conflict.part())
                    .map(part -> part.withSide(level, conflict, side)
                            .get(Part.keys(conflict).getFirst()))
                    .orElse(null);
            if (tree instanceof Fields fields && conflict.part().equals("entity")) {
                Entity entity = Schema.of(Entity.class).bind(fields);
                return new Account.Version(words, Optional.of(entity), List.of(entity.position()));
            } else if (tree instanceof Fields fields && conflict.part().equals("spline")) {
                return new Account.Version(
                        words,
                        Optional.empty(),
                        Schema.of(Spline.class).bind(fields).points());
            }
            return Account.Version.of(words);
        } catch (FieldError _) {
            // Edited by hand. Choosing that side says what is wrong with it.
            return Account.Version.of(words);
        }
    }

    private String words(Conflict.Side side) {
        Fields own = conflict.of(side);
        Fields other = conflict.of(side == Conflict.Side.MINE ? Conflict.Side.THEIRS : Conflict.Side.MINE);
        if (own.isEmpty()) {
            return "deleted";
        } else if (other.isEmpty() && own.asMap().values().stream().allMatch(Fields.class::isInstance)) {
            return "changed and kept";
        }
        String text = own.asMap().entrySet().stream()
                .map(entry -> value(entry.getValue(), other.get(entry.getKey())))
                .collect(Collectors.joining(", "));
        return text.length() > LONGEST ? text.substring(0, LONGEST - 1) + "…" : text;
    }

    /** Only as much of a value as differs from the other side's. */
    private static String value(Object own, @Nullable Object other) {
        if (own instanceof List<?> items && other instanceof List<?> others) {
            List<?> extra =
                    items.stream().filter(item -> !others.contains(item)).toList();
            List<?> theirExtra =
                    others.stream().filter(item -> !items.contains(item)).toList();
            return extra.size() == 1 && theirExtra.size() == 1
                    ? value(extra.getFirst(), theirExtra.getFirst())
                    : extra.isEmpty()
                            ? items.size() + (items.size() == others.size() ? " in its own order" : " in all")
                            : extra.stream().map(item -> value(item, null)).collect(Collectors.joining(", "));
        } else if (own instanceof Fields fields) {
            return fields.asMap().entrySet().stream()
                    .filter(entry ->
                            !(other instanceof Fields them && entry.getValue().equals(them.get(entry.getKey()))))
                    .map(entry -> spoken(entry.getKey()) + " " + value(entry.getValue(), null))
                    .collect(Collectors.joining(", "));
        }
        return own.equals("") ? "none" : own.toString();
    }

    /** "minSlope" as "min slope", and "slot=2" as "(slot 2)". */
    static String spoken(String name) {
        return name.contains("=")
                ? "(" + name.replaceFirst("=", " ") + ")"
                : name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    }
}
