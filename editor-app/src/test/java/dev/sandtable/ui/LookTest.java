package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static dev.sandtable.ui.Sightseer.act;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Kind;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.NewProject.Template;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.ToolKind;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Visits the tools, panels, windows and dialogs on a small screen. It leaves their pictures in {@code target/look}. */
@Tag("slow")
class LookTest {
    private static final List<String> WINDOWS = List.of(
            "New project…",
            "New level…",
            "Open level…",
            "Save level as…",
            "Backups…",
            "Generate a map…",
            "Resize or shift…",
            "Playable bounds…",
            "Set up a farm…",
            "Change shortcuts…",
            "Mouse and keys",
            "Package…",
            "Play as N players",
            "Balance lab",
            "Data editor",
            "Level settings");

    @TempDir
    Path root;

    @Test
    void theSampleFitsInTheDarkTheme() throws TimeoutException {
        tour(Template.SAMPLE, Theme.DARK);
    }

    @Test
    void anEmptyProjectFitsInTheLightTheme() throws TimeoutException {
        tour(Template.EMPTY, Theme.LIGHT);
    }

    private void tour(Template template, Theme theme) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(NewProject.create(root.resolve("Meadow"), template))) {
            var tour = new Tour(editor, Path.of("target", "look", (template + "-" + theme).toLowerCase(Locale.ROOT)));
            tour.sights.call("view.set", "{'light':" + (theme == Theme.LIGHT) + ",'quality':'low'}");
            if (template == Template.SAMPLE) {
                tour.subjects();
                tour.mission();
            }
            tour.windows();
            tour.panels();
            tour.tools();
            assertThat(tour.misfits).isEmpty();
        }
    }

    private static final class Tour {
        private final EditorDriver editor;
        private final Sightseer sights;
        private final Path folder;
        /** Each with the first place where it was seen. */
        private final Map<String, String> misfits = new LinkedHashMap<>();

        Tour(EditorDriver editor, Path folder) {
            this.editor = editor;
            this.folder = folder;
            sights = new Sightseer(editor);
        }

        void tools() {
            for (ToolKind kind : ToolKind.values()) {
                String tool = Choices.word(kind);
                sights.call("tool.take", "{'tool':'" + tool + "'}");
                see("tool " + tool, editor.stage);
                for (Object mode : fx(() -> editor.session().tools().modes(kind))) {
                    sights.call("tool.take", "{'tool':'" + tool + "','mode':'" + Choices.word(mode) + "'}");
                    check("tool " + tool + " " + Choices.word(mode), editor.stage);
                }
            }
            sights.call("tool.take", "{'tool':'select'}");
        }

        void panels() {
            for (String panel : List.of(
                    "Console", "Effects", "Problems", "Timeline", "Conflicts", "History", "Profiler", "Project")) {
                sights.call("panel.show", "{'name':'" + panel + "'}");
                see("panel " + panel, editor.stage);
            }
            inspect("level", new Subject.Selection());
            sights.call("trigger.show", "{}");
            see("triggers", editor.stage);
            sights.call("trigger.hide", "{}");
        }

        void windows() {
            for (String item : WINDOWS) {
                Window window = sights.open(item);
                see("window " + item, window);
                if (item.equals("Data editor") || item.equals("Level settings")) {
                    pages("window " + item, window, ".data-bar .segments > .toggle-button");
                }
                act(window::hide);
            }
        }

        void subjects() {
            for (Kind kind : Kind.values()) {
                editor.state().document().catalog().names(kind::equals).stream()
                        .findFirst()
                        .ifPresent(type -> inspect("type " + kind, new Subject.Type(type)));
            }
            for (String ending : List.of(".glb", ".png", ".ogg")) {
                fx(() -> editor.session().art().getValue().files()).stream()
                        .filter(file -> file.text().endsWith(ending))
                        .findFirst()
                        .ifPresent(file -> inspect("file " + ending, Subject.Files.of(file)));
            }
        }

        void mission() {
            sights.call("level.open", "{'name':'the-toll-road'}");
            editor.session()
                    .workspace()
                    .call(new EntityVerbs.Select(editor.level().entities().stream()
                            .filter(entity ->
                                    entity.player() == 1 && !entity.type().equals(Entity.START))
                            .map(Entity::id)
                            .limit(1)
                            .toList()));
            inspect("unit", new Subject.Selection());
            inspect(
                    "region",
                    new Subject.Place(
                            editor.level().mission().markers().getFirst().id()));
            sights.call("trigger.show", "{'trigger':'Ambush'}");
            see("trigger", editor.stage);
            sights.call("play.start", "{}");
            sights.call("play.step", "{'ticks':120}");
            see("match trigger", editor.stage);
            sights.call("trigger.hide", "{}");
            for (String panel : List.of("Timeline", "Profiler")) {
                sights.call("panel.show", "{'name':'" + panel + "'}");
                see("match " + panel, editor.stage);
            }
            sights.call("play.stop", "{}");
            sights.call("level.open", "{'name':'meadow'}");
        }

        private void inspect(String name, Subject subject) {
            act(() -> editor.session().subject().setValue(subject));
            inspect(name);
        }

        private void inspect(String name) {
            see("inspector " + name, editor.stage);
            pages("inspector " + name, editor.stage, "#inspector .inspector-head .segments > .toggle-button");
        }

        /** Turns to each of the tabs after the first, and then back. */
        private void pages(String name, Window window, String tabs) {
            Supplier<List<ToggleButton>> buttons =
                    () -> editor.from(window.getScene().getRoot()).lookup(tabs).queryAllAs(ToggleButton.class).stream()
                            .toList();
            List<String> names =
                    fx(() -> buttons.get().stream().map(ToggleButton::getText).toList());
            for (int i = 1; i <= names.size() && names.size() > 1; i++) {
                int page = i % names.size();
                act(() -> buttons.get().get(page).fire());
                if (page > 0) {
                    see(name + " " + names.get(page), window);
                }
            }
        }

        private void see(String name, Window window) {
            check(name, window);
            Sightseer.write(
                    sights.picture(window),
                    folder.resolve(
                            name.toLowerCase(Locale.ROOT).replace("…", "").replaceAll("\\W+", "-") + ".png"));
        }

        private void check(String name, Window window) {
            sights.settle();
            fx(() -> Misfits.in(window)).forEach(misfit -> misfits.putIfAbsent(misfit, name));
            if (fx(() -> window.getScene().getHeight() > Sightseer.HEIGHT + 1
                    || window.getScene().getWidth() > 1367)) {
                misfits.put("larger than the screen: " + name, name);
            }
        }
    }
}
