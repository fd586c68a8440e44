package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.ui.model.ToolKind;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapsWindowTest {
    @Test
    @Tag("slow")
    void aSoldierIsCutAndPastedByKeysAndAMapGeneratedFromTheMenu(@TempDir Path root) throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root))) {
            editor.session().workspace().call(new EntityVerbs.Place("soldier", 46, 48, 1, 0, 1, null));
            editor.awaitStep("Place soldier");
            editor.clickOn(editor.at(40, 44));
            editor.push(KeyCode.CONTROL, KeyCode.A);
            editor.await(
                    "a selection",
                    () -> !editor.session().state().getValue().selection().isEmpty());
            editor.push(KeyCode.CONTROL, KeyCode.X);
            editor.awaitStep("Cut");
            editor.push(KeyCode.CONTROL, KeyCode.V);
            editor.clickOn(editor.at(52.5, 46.5));
            editor.awaitStep("Paste");
            assertThat(editor.state().selectedEntities())
                    .extracting(Entity::position)
                    .containsExactly(new Point(52, 46));
            assertThat(EditorDriver.fx(editor.session().tools().kind::get)).isEqualTo(ToolKind.SELECT);

            editor.menu("Level", "Generate a map…");
            editor.click("This level");
            editor.await(
                    "the plan",
                    () -> editor.lookup("#plan").queryAs(ImageView.class).getImage() != null);
            var held = new CompletableFuture<Object>();
            var _ = editor.session()
                    .workspace()
                    .submit(_ -> held.orTimeout(30, TimeUnit.SECONDS).join());
            editor.click("Generate");
            editor.await(
                    "the sign of work",
                    () -> editor.lookup("#working").tryQuery().isPresent());
            held.complete(Action.DONE);
            editor.await("its end", () -> editor.lookup("#working").tryQuery().isEmpty());
            editor.awaitStep("Generate map");
            assertThat(editor.level().entities())
                    .filteredOn(entity -> entity.type().equals(Entity.START))
                    .hasSize(2);
            assertThat(editor.level().players())
                    .extracting(Player::control)
                    .containsExactly(Player.Control.HUMAN, Player.Control.NORMAL);
            assertThat(editor.complaints).isEmpty();
        }
    }
}
