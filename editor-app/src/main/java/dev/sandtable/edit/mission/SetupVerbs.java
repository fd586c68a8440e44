package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.PngFile;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.history.Document;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Player;
import dev.sandtable.links.FileCreation;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import dev.sandtable.table.Deviation;
import dev.sandtable.table.TypeChange;
import dev.sandtable.verb.Verb;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a level says of itself, and what it changes of the game's types. */
public final class SetupVerbs {
    private SetupVerbs() {}

    @Verb(
            name = "level.describe",
            label = "Change title or briefing",
            doc = "Sets the level's title or briefing, which are the first two phrases of its text.")
    public record Describe(
            @Doc("What menus call the level. Empty for its file's name.") @Nullable
            String title,

            @Doc("What a player reads before it starts.") @Nullable
            String briefing)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withLevel(saying(
                    saying(document.level(), Phrase.TITLE, "Title", title), Phrase.BRIEFING, "Briefing", briefing));
        }

        private static Level saying(Level level, EntityId id, String name, @Nullable String text) {
            if (text == null) {
                return level;
            }
            Phrase phrase = level.mission().phrase(id) instanceof Phrase old
                    ? old.saying(text.strip())
                    : Phrase.of(id, new Phrasebook(level).freeName(name), text.strip());
            return level.withMission(
                    text.isBlank() && phrase.translations().isEmpty()
                            ? level.mission().without(id)
                            : level.mission().with(phrase));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "level.preview",
            label = "Take the level's preview",
            doc = "Draws the level to a new picture under assets/previews, and makes that its preview. Answers {file}.")
    public record Preview(
            @Doc("{x, z, yaw, pitch, distance}. Default: the start camera.")
            LevelSettings.@Nullable StartCamera view) implements Action {
        private static final int WIDTH = 512;
        private static final int HEIGHT = 288;

        @Override
        public Object run(Desk desk) {
            Document document = desk.document();
            Level level = document.level();
            AssetPath path = freePath(desk);
            Catalog catalog = document.catalog().on(level);
            // Start locations are the editor's marks, which no player sees.
            Level shown = level.withEntities(level.entities()
                            .without(level.entities().stream()
                                    .filter(entity -> entity.type().equals(Entity.START))
                                    .map(Entity::id)
                                    .toList()))
                    .withSettings(
                            view == null ? level.settings() : level.settings().with("camera", view));
            Scene scene = Scene.of(
                    shown, catalog, Cooker.cookToDraw(desk.project(), catalog).assets());
            byte[] png;
            try (Gfx gfx = Vulkan.open()) {
                png = PngFile.encode(new Renderer(gfx).picture(scene, WIDTH, HEIGHT));
            }
            desk.commit(
                    label(),
                    new LevelVerbs.SetFields(Fields.at(List.of("about", "preview"), path.text())).apply(document),
                    List.of(new FileCreation(path, png, true)));
            return Fields.of("file", path.text());
        }

        private static AssetPath freePath(Desk desk) {
            String stem = "assets/previews/" + desk.state().levelName();
            return IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> new AssetPath(stem + (number == 1 ? "" : "_" + number) + ".png"))
                    .filter(path -> !Files.exists(desk.project().root().resolve(path.text())))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Verb(
            name = "level.allow",
            label = "Change allowed types",
            doc =
                    "Says whether types may be built, trained, researched or cast in this level. What is placed or spawned is not affected.")
    public record Allow(
            @Doc("The types' names.") List<String> types,
            @Doc("False forbids them.") boolean allowed,

            @Doc("Default: all players, in place of what was said of each.")
            @Range(min = 0, max = Player.MOST)
            @Default("0")
            int player)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            Lookup.requirePlayer(player, level);
            var next = new Allowed(level.settings().allowed());
            for (String name : types) {
                boolean leftOver = allowed && next.table().get(name) != null;
                next = next.with(leftOver ? name : usable(document.catalog(), name), player, allowed);
            }
            return document.withLevel(level.withSettings(level.settings().with("allowed", next.table())));
        }

        private static String usable(Catalog catalog, String name) {
            TypeEntry type = Lookup.declared(catalog, name);
            if (type.isTemplate()) {
                throw new BadInput("", name + " is a template", "Name the types that extend it");
            }
            return type.name();
        }

        @Override
        public String label() {
            return (allowed ? "Allow " : "Forbid ") + (types.size() == 1 ? types.getFirst() : types.size() + " types");
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "level.override",
            label = "Override a type",
            doc =
                    "Changes fields or game components of a type in this level alone. The types that extend it inherit the change.")
    public record SetOverride(
            @Doc(TypeVerbs.NAME) String type,

            @Doc("As for type.set; null restores the type's own value. Default: restore them all.") @Nullable
            Fields fields)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Fields overrides = document.level().settings().overrides();
            String name = fields == null && overrides.get(type) != null
                    ? type
                    : Lookup.declared(document.catalog(), type).name();
            Fields next = fields == null
                    ? Fields.EMPTY
                    : TypeChange.overridden(
                            document.catalog(),
                            name,
                            overrides.get(name) instanceof Fields old ? old : Fields.EMPTY,
                            fields);
            return document.withLevel(document.level()
                    .withSettings(document.level()
                            .settings()
                            .with("overrides", overrides.with(name, next.isEmpty() ? null : next))));
        }

        @Override
        public Object run(Desk desk) {
            if (fields != null) {
                Document next = apply(desk.document());
                TypeChange.refuseComponents(next.catalog().on(next.level()), desk.module(), type, fields);
            }
            return Edit.super.run(desk);
        }

        @Override
        public String label() {
            return (fields == null ? "Stop overriding " : "Override ") + type;
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "level.overrides",
            label = "List overrides",
            doc = "Answers [{type, field, value, usual}], where usual is the type's own value.")
    public record ListOverrides() implements Action {
        @Override
        public Object run(Desk desk) {
            return Deviation.all(desk.document().level(), desk.document().catalog(), desk.module()).stream()
                    .map(each -> Fields.of("type", each.type())
                            .with("field", String.join(".", each.path()))
                            .with("value", each.value())
                            .with("usual", each.usual()))
                    .toList();
        }
    }
}
