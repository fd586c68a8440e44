package dev.sandtable.edit;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.project.Project;
import dev.sandtable.survey.LevelCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A project whose open level has a region, a point, a named unit and a variable, for tests that write triggers. */
public final class MissionWorkspace implements AutoCloseable {
    public final Workspace workspace;

    public MissionWorkspace(Path root) {
        Project project = TestProject.in(root);
        Level flat = project.readLevel("one");
        project.writeLevel(
                "one",
                flat.withEntities(Entities.EMPTY.with(List.of(
                                Entity.of(new EntityId(1), "soldier", 10, 10, 1).named("Captain"))))
                        .withMission(Mission.EMPTY.with(List.of(
                                Marker.of(
                                        new EntityId(2),
                                        "Ford",
                                        Marker.Shape.RECTANGLE,
                                        List.of(new Point(20, 20), new Point(30, 30))),
                                Marker.of(new EntityId(3), "Camp", Marker.Shape.POINT, List.of(new Point(40, 40))),
                                Variable.of(new EntityId(4), "Waves", ValueType.NUMBER)))));
        workspace = Workspace.open(project, "one");
    }

    /** An answer that is a list is under "all". */
    public Fields call(String verb, String parameters) {
        Object answer = TestProject.call(workspace, verb, parameters);
        return answer instanceof Fields fields ? fields : Fields.of("all", answer);
    }

    public Level level() {
        return workspace.state().document().level();
    }

    public Trigger trigger(String name) {
        return Objects.requireNonNull(level().mission().trigger(name));
    }

    /** The id of a trigger's statement, counted from the top, in quotes. */
    public String statement(String trigger, int index) {
        return "'" + trigger(trigger).statements().get(index).id() + "'";
    }

    public List<String> text(String trigger) {
        return ((List<?>) Objects.requireNonNull(
                        call("trigger.get", "{'trigger':'" + trigger + "'}").get("text")))
                .stream().map(Object::toString).toList();
    }

    public String label() {
        return workspace.state().history().current().label();
    }

    public List<Finding> findings() {
        return Finding.inLevel(workspace.state(), "one", level(), new LevelCheck());
    }

    @Override
    public void close() {
        workspace.close();
    }
}
