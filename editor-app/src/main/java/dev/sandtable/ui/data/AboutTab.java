package dev.sandtable.ui.data;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.inspector.Forms;
import dev.sandtable.ui.inspector.SettingsForms;
import dev.sandtable.ui.kit.CommitArea;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Viewpoint;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** What the game's menu shows of a level: its title, briefing and preview. */
final class AboutTab extends HBox implements Refreshable {
    private final Session session;
    private final CommitField title;
    private final CommitArea briefing;
    private final Form listing;
    private final Form picture;
    private final StackPane well = Widgets.styled(new StackPane(), "preview-well");
    private Object pictured = "";

    AboutTab(Session session, Forms forms, Viewpoint viewport) {
        this.session = session;
        title = Keyboard.named(
                new CommitField(typed -> session.fromPanel(new SetupVerbs.Describe(typed, null))), "Title");
        title.setId("level-title");
        briefing = Keyboard.named(
                new CommitArea(typed -> session.fromPanel(new SetupVerbs.Describe(null, typed))), "Briefing");
        briefing.setId("level-briefing");
        briefing.setPromptText("What the player reads before the level starts");
        VBox.setVgrow(briefing, Priority.ALWAYS);
        listing = new SettingsForms(forms).about("listing", "order", "language");
        picture = new SettingsForms(forms).about("preview");
        well.setMinSize(0, 0);
        well.prefHeightProperty().bind(well.widthProperty().multiply(9 / 16.0));
        Button take = Widgets.button("Use the current view", MaterialDesignC.CAMERA_OUTLINE, () -> {
            session.announce("Drawing the preview…");
            session.fromPanel(new SetupVerbs.Preview(
                    Schema.of(LevelSettings.StartCamera.class).bind(viewport.view())));
        });
        take.setTooltip(Widgets.tip(
                "Draws the level as the viewport now looks at it, to a new picture under assets/previews."));
        LevelWindow.fill(
                this,
                Widgets.styled(
                        new VBox(
                                Widgets.heading("Title"),
                                title,
                                Widgets.heading("Briefing"),
                                briefing,
                                Widgets.note("Both are translated under Players' text.")),
                        "inspector-body"),
                Widgets.styled(
                        new VBox(
                                Widgets.heading("Preview"),
                                well,
                                take,
                                picture,
                                Widgets.heading("In the game's menu"),
                                listing),
                        "inspector-body"));
    }

    @Override
    public void refresh() {
        Level level = session.document().level();
        var book = new Phrasebook(level);
        title.setPromptText(TypeEntry.title(session.state().getValue().levelName()));
        title.show(book.say(Phrase.TITLE, book.source().tag()));
        briefing.show(book.say(Phrase.BRIEFING, book.source().tag()));
        listing.refresh();
        picture.refresh();
        String preview = level.settings().about().preview();
        Object key = List.of(preview, session.art().getValue().reloads());
        if (!key.equals(pictured)) {
            pictured = key;
            well.getChildren()
                    .setAll(AssetPath.parse(preview)
                            .map(path -> new Image(
                                    session.project()
                                            .root()
                                            .resolve(path.text())
                                            .toUri()
                                            .toString(),
                                    1024,
                                    1024,
                                    true,
                                    true))
                            .filter(image -> !image.isError())
                            .map(this::view)
                            .orElseGet(() -> Widgets.empty(
                                    MaterialDesignI.IMAGE_OUTLINE,
                                    preview.isEmpty()
                                            ? "No picture yet. Aim the viewport, and use its view."
                                            : preview + " cannot be shown here.")));
        }
    }

    private Node view(Image image) {
        var view = new ImageView(image);
        view.setPreserveRatio(true);
        view.fitWidthProperty().bind(well.widthProperty());
        view.fitHeightProperty().bind(well.heightProperty());
        return view;
    }
}
