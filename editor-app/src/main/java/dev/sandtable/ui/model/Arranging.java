package dev.sandtable.ui.model;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.edit.entity.PlacementVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.ui.kit.Command;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that fit the selection to the ground, for both the Edit menu and the Select tool's page. */
public final class Arranging {
    private Arranging() {}

    public static List<Command> commands(Session session) {
        ObservableValue<Boolean> selecting =
                session.whileEditing(now -> !now.selection().isEmpty());
        Supplier<List<EntityId>> ids = () -> session.state().getValue().selectedIds();
        return List.of(
                Command.of(
                                PlacementVerbs.Drop.class,
                                "Drop to the ground",
                                MaterialDesignA.ARROW_COLLAPSE_DOWN,
                                "End",
                                () -> session.run(new PlacementVerbs.Drop(ids.get())))
                        .when(selecting),
                Command.of(
                                PlacementVerbs.LevelGround.class,
                                "Level the ground",
                                MaterialDesignS.SHOVEL,
                                "U",
                                () -> session.run(new PlacementVerbs.LevelGround(ids.get())))
                        .when(selecting),
                Command.of(
                                TypeVerbs.Fit.class,
                                "Fit footprint to model",
                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                "",
                                () -> modelled(session.state().getValue())
                                        .ifPresent(type -> session.run(new TypeVerbs.Fit(type))))
                        .when(session.state().map(now -> modelled(now).isPresent())),
                Command.of(
                                PlacementVerbs.SelectSameType.class,
                                "Select the same types",
                                MaterialDesignS.SELECT_GROUP,
                                "",
                                () -> session.run(new PlacementVerbs.SelectSameType()))
                        .when(selecting));
    }

    /** The type of the one selected thing, if it has a footprint and a model. */
    private static Optional<String> modelled(State state) {
        return state.selection().size() != 1
                ? Optional.empty()
                : state.document()
                        .catalog()
                        .entry(state.selectedEntities().getFirst().type())
                        .filter(type -> (type.kind() == Kind.PROP || type.kind() == Kind.BUILDING)
                                && !type.assets().isEmpty())
                        .map(TypeEntry::name);
    }
}
