package dev.sandtable.ui.inspector;

import dev.sandtable.api.Component;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.table.Defaults;
import dev.sandtable.ui.form.ComponentsEditor;
import dev.sandtable.ui.form.Origin;
import dev.sandtable.ui.model.Session;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Builds the editors of the game's components, each wired to the verb that changes what holds them. */
public record ComponentForms(Session session, Forms forms) {
    /** The components of a larger selection are shown as those of this many. */
    private static final int MOST_READ = 2000;

    /** One thing's components. {@code inherited} is null where it has nothing to inherit from. */
    private record Held(Fields own, @Nullable Fields inherited) {
        Fields resolved() {
            return inherited == null ? own : inherited.patched(own);
        }
    }

    public ComponentsEditor type(String name) {
        return editor(
                Component.Place.TYPE,
                document -> document.catalog().entry(name).stream()
                        .map(type -> new Held(
                                TypeEntry.componentsIn(type.own()),
                                type.parent().isEmpty()
                                        ? null
                                        : TypeEntry.componentsIn(
                                                document.catalog().inherited(type)))),
                game -> new TypeVerbs.SetFields(name, game));
    }

    /** Of its type's components, an entity shows those that it may override. Props are left out, as a match has none. */
    ComponentsEditor entities(List<EntityId> ids) {
        return editor(
                Component.Place.ENTITY,
                document -> ids.stream()
                        .limit(MOST_READ)
                        .flatMap(id ->
                                Optional.ofNullable(document.level().entities().get(id)).stream())
                        .filter(entity -> !TypeEntry.componentsIn(entity.rest()).isEmpty()
                                || document.catalog()
                                        .entry(entity.type())
                                        .filter(type -> type.kind() != Kind.PROP)
                                        .isPresent())
                        .map(entity -> held(entity, document.catalog())),
                game -> new EntityVerbs.SetFields(ids, game));
    }

    private Held held(Entity entity, Catalog catalog) {
        Fields own = TypeEntry.componentsIn(entity.rest());
        var inherited = new LinkedHashMap<>(catalog.entry(entity.type())
                .map(TypeEntry::components)
                .orElse(Fields.EMPTY)
                .asMap());
        inherited
                .keySet()
                .removeIf(name -> own.get(name) == null
                        && !(session.state().getValue().module().components().get(name)
                                        instanceof dev.sandtable.code.Declared declared
                                && declared.places().contains(Component.Place.ENTITY)));
        return new Held(own, Fields.of(inherited));
    }

    ComponentsEditor player(int number) {
        return editor(
                Component.Place.PLAYER,
                document -> Stream.of(new Held(
                        TypeEntry.componentsIn(document.level().player(number).rest()), null)),
                game -> new LevelVerbs.SetPlayer(number, game));
    }

    ComponentsEditor level() {
        return editor(
                Component.Place.LEVEL,
                document -> Stream.of(new Held(
                        TypeEntry.componentsIn(
                                document.level().settings().match().rest()),
                        null)),
                game -> new LevelVerbs.SetFields(Fields.of("match", game)));
    }

    /** A type's components as they are in the open level, where a change is an override. */
    public ComponentsEditor override(String name) {
        return editor(
                Component.Place.TYPE,
                document -> {
                    Level level = document.level();
                    Fields all = level.settings().overrides();
                    Catalog without = document.catalog()
                            .on(level.withSettings(level.settings().with("overrides", all.with(name, null))));
                    Fields own = all.get(name) instanceof Fields fields ? TypeEntry.componentsIn(fields) : Fields.EMPTY;
                    return without.entry(name).stream().map(type -> new Held(own, type.components()));
                },
                game -> new SetupVerbs.SetOverride(name, game));
    }

    /** As {@link #level}, where the components that are not set show too, with their defaults. */
    public ComponentsEditor levelInFull() {
        return editor(
                Component.Place.LEVEL,
                document -> Stream.of(new Held(
                        TypeEntry.componentsIn(
                                document.level().settings().match().rest()),
                        unset(Component.Place.LEVEL))),
                game -> new LevelVerbs.SetFields(Fields.of("match", game)));
    }

    public ComponentsEditor playerInFull(int number) {
        return editor(
                Component.Place.PLAYER,
                document -> Stream.of(new Held(
                        TypeEntry.componentsIn(document.level().player(number).rest()), unset(Component.Place.PLAYER))),
                game -> new LevelVerbs.SetPlayer(number, game));
    }

    /** One with no fields says something just by being there, so it is left to be added. */
    private Fields unset(Component.Place place) {
        return Fields.of(session.state().getValue().module().components().values().stream()
                .filter(declared -> declared.places().contains(place)
                        && !declared.shape().members().isEmpty())
                .collect(Collectors.toMap(declared -> declared.name(), _ -> Fields.EMPTY)));
    }

    private ComponentsEditor editor(
            Component.Place place, Function<Document, Stream<Held>> read, Function<Fields, Edit> edit) {
        return new ComponentsEditor(place, new ComponentsEditor.Model() {
            private WeakReference<@Nullable State> readAt = new WeakReference<>(null);
            private List<Held> held = List.of();
            private List<Fields> values = List.of();

            private List<Held> held() {
                State now = session.state().getValue();
                if (!readAt.refersTo(now)) {
                    readAt = new WeakReference<>(now);
                    held = read.apply(now.document()).distinct().toList();
                    values = held.stream()
                            .map(each -> Defaults.filled(now.module(), each.resolved()))
                            .toList();
                }
                return held;
            }

            @Override
            public List<Fields> values() {
                held();
                return values;
            }

            @Override
            public GameModule module() {
                return session.state().getValue().module();
            }

            @Override
            public boolean inherits(String component) {
                return held().stream()
                        .anyMatch(each -> each.inherited != null && each.inherited.get(component) != null);
            }

            @Override
            public Origin origin(List<String> path) {
                if (!inherits(path.getFirst())) {
                    return Origin.PLAIN;
                }
                return held().stream().anyMatch(each -> each.own.get(path) != null)
                        ? Origin.OVERRIDDEN
                        : Origin.INHERITED;
            }

            @Override
            public List<Option> types(List<String> having) {
                return Offers.orNone(session.document().catalog().entries().stream()
                        .filter(type -> having.isEmpty()
                                || having.stream()
                                        .anyMatch(name -> type.components().get(name) != null))
                        .map(TypeEntry::name));
            }

            @Override
            public List<Option> options(Names.Subject subject) {
                return forms.offers().options(subject, "");
            }

            @Override
            public void preview(Fields patch) {
                session.workspace().preview(edit.apply(Fields.of(TypeEntry.GAME, patch)));
            }

            @Override
            public void commit(Fields patch) {
                session.fromPanel(edit.apply(Fields.of(TypeEntry.GAME, patch)));
            }
        });
    }
}
