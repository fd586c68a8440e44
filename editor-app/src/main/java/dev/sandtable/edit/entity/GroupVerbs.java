package dev.sandtable.edit.entity;

import static dev.sandtable.edit.entity.Filings.refiled;
import static dev.sandtable.edit.entity.Filings.where;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.verb.Verb;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Groups of entities, which a click selects as one. */
public final class GroupVerbs {

    private GroupVerbs() {}

    /** These entities, with the rest of any group or prefab instance that they belong to, as far as that is editable. */
    public static List<EntityId> whole(Level level, Collection<EntityId> ids) {
        var all = new LinkedHashSet<>(ids);
        var bundles = new HashSet<EntityId>();
        for (EntityId id : ids) {
            if (level.entities().get(id) instanceof Entity entity
                    && entity.filing().bundle() instanceof EntityId bundle) {
                bundles.add(bundle);
            }
        }
        if (!bundles.isEmpty()) {
            level.entities().stream()
                    .filter(entity -> bundles.contains(entity.filing().bundle())
                            && level.settings().editable(entity))
                    .forEach(entity -> all.add(entity.id()));
        }
        return List.copyOf(all);
    }

    @Verb(
            name = "group.make",
            label = "Group",
            doc = "Puts entities in a new group, which a click selects as one. They leave any other group.")
    public record Make(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,

            @Doc("As the outliner shows it.") @Default("Group")
            String name) implements Edit {
        @Override
        public Document apply(Document document) {
            EntityId id = ids.stream()
                    .min(Comparator.naturalOrder())
                    .orElseThrow(() -> new BadInput("", "a group needs a member", "Give one id or more"));
            Set<EntityId> taken = new HashSet<>();
            document.level().entities().stream()
                    .forEach(entity -> taken.add(entity.filing().bundle()));
            do {
                id = id.derived(-2);
            } while (taken.contains(id));
            var group = new Filing.Group(id, Lookup.name(name));
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.inGroup(group));
        }
    }

    @Verb(name = "group.dissolve", label = "Ungroup", doc = "Takes entities out of their groups.")
    public record Dissolve(@Doc(EntityVerbs.IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.inGroup(null));
        }
    }

    @Verb(name = "group.rename", label = "Rename group", doc = "Names a group.")
    public record Rename(
            @Doc("The id of any member.") EntityId member,
            @Doc("The new name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            if (!(Lookup.entities(document.level(), List.of(member))
                            .getFirst()
                            .filing()
                            .group()
                    instanceof Filing.Group old)) {
                throw new BadInput("", "the entity " + member + " is in no group", "Use group.make first");
            }
            var group = new Filing.Group(old.id(), Lookup.name(name));
            return refiled(
                    document,
                    where(document, filing -> old.id().equals(filing.bundle())),
                    filing -> filing.inGroup(group));
        }
    }
}
