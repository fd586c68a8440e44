package dev.sandtable.edit;

import dev.sandtable.area.Clipping;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Problem;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The workspace at one moment. Immutable, so any thread may read it.
 *
 * @param shown the document with the preview of the gesture in progress, if there is one
 * @param selection ids of entities that the document has
 * @param types the files under {@code data/}, with their faults
 * @param desync what halted the last match of several players
 */
public record State(
        Project project,
        String levelName,
        History history,
        Document shown,
        Set<EntityId> selection,
        boolean dirty,
        TypeFiles types,
        Code.Status code,
        Optional<Play> play,
        boolean hasRecording,
        Reruns.Status reruns,
        Optional<Problem> desync,
        Optional<Clipping> clipboard) {

    public Document document() {
        return history.document();
    }

    /** For a holder that may lie hidden for long, and should not keep a match's memory after its end. */
    public State withoutMatches() {
        return new State(
                project,
                levelName,
                history,
                shown,
                selection,
                dirty,
                types,
                code,
                Optional.empty(),
                hasRecording,
                new Reruns.Status(reruns.automatic(), Optional.empty(), Optional.empty()),
                desync,
                clipboard);
    }

    /** The last code that compiled, for what it declares. */
    public GameModule module() {
        return code.module();
    }

    /** The saved levels, and the open one even if it is not. It reads the disk. */
    public List<String> levelNames() {
        return Stream.concat(project.levelNames().stream(), Stream.of(levelName))
                .distinct()
                .toList();
    }

    /** In order of id. */
    public List<EntityId> selectedIds() {
        return selection.stream().sorted().toList();
    }

    public List<Entity> selectedEntities() {
        return Lookup.entities(document().level(), selectedIds());
    }
}
