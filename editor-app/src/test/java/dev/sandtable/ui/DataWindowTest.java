package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.asset.TableVerbs;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.model.Subject;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void aUnitThatNothingTrainsIsOfferedTheBuildingsThatTrainOthers() throws TimeoutException {
        Project project = TestProject.in(root);
        TestProject.write(root.resolve("src/Trains.java"), """
                import dev.sandtable.api.*;
                @Component(Component.Place.TYPE)
                public record Trains(java.util.List<Type> units) {}
                """);
        TestProject.write(root.resolve("data/hut.toml"), "kind = \"building\"\ngame.trains.units = [\"soldier\"]\n");
        TestProject.write(root.resolve("data/knight.toml"), "kind = \"unit\"\n");
        try (EditorDriver editor = EditorDriver.open(project, Trust.TRUSTED)) {
            editor.interact(() -> editor.session().subject().setValue(new Subject.Type("knight")));
            Node menu = editor.find("#train-at");
            editor.clickOn(menu);
            editor.click("Hut");
            editor.awaitStep("Train knight at hut");
            editor.await("the offer to go", () -> !menu.getParent().isVisible());
        }
    }

    @Test
    @Tag("slow")
    void aDerivedTypeIsTunedInTheFormAndTheTableAndSavesOnlyWhatItOverrides() throws TimeoutException {
        Project project = TestProject.in(root);
        TestProject.write(root.resolve("src/Cost.java"), """
                import dev.sandtable.api.*;
                @Component({Component.Place.TYPE, Component.Place.ENTITY})
                public record Cost(@Default("5") int gold, java.util.List<Type> needs) {}
                """);
        Trust.TRUSTED.remember(project);
        try (EditorDriver editor = EditorDriver.open(project)) {
            editor.await(
                    "the code",
                    () -> !editor.session()
                            .workspace()
                            .state()
                            .module()
                            .components()
                            .isEmpty());
            editor.click("Data editor");
            editor.click("#add-component");
            editor.click("Cost");
            editor.click("#derive-type");
            editor.fill("#name", "guard\n");
            editor.find("A unit type that extends soldier");
            editor.fill("#field-cost-gold", "9\n");
            editor.fill("#field-speed", "7\n");
            editor.fill("#field-health", "5\n");
            editor.click(".reset");
            editor.click("Table");
            editor.doubleClickOn(editor.find("7"));
            editor.write("12\n", 1);
            editor.awaitStep("Change speed of guard");
            editor.push(KeyCode.CONTROL, KeyCode.S);
            editor.await("the save", () -> !editor.session().workspace().state().dirty());

            assertThat(root.resolve("data/units/guard.toml"))
                    .hasContent("extends = \"soldier\"\nspeed = 12\n\n[game.cost]\ngold = 9\n");
            editor.push(KeyCode.CONTROL, KeyCode.Z);
            editor.find("7");
            editor.interact(() -> editor.window("Data editor").hide());
            Workspace workspace = editor.session().workspace();
            TestProject.call(workspace, "entity.place", "{'type':'guard','x':5,'z':5,'player':1}");
            editor.click("#play");
            editor.find("#live-unit");
            editor.clickOn(editor.viewport());
            editor.push(KeyCode.CONTROL, KeyCode.A);
            editor.find("9");
            workspace.call(new TableVerbs.SetCell("guard", "game.cost.gold", "31"));
            editor.find("31");
            assertThat(editor.complaints).isEmpty();
        }
    }
}
