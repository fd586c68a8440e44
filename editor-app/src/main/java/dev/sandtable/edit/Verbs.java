package dev.sandtable.edit;

import dev.sandtable.verb.OpenRpc;
import dev.sandtable.verb.Registry;
import dev.sandtable.verb.Verb;
import java.util.List;

/** Every verb. A new one is a {@link Verb} record inside one of these classes. */
public final class Verbs {
    public static final Registry<Action> ALL = new Registry<>(
            Action.class,
            List.of(
                    Verbs.class,
                    AreaVerbs.class,
                    AssetVerbs.class,
                    CliffVerbs.class,
                    EntityVerbs.class,
                    GroupVerbs.class,
                    HeightmapVerbs.class,
                    HistoryVerbs.class,
                    ImportVerbs.class,
                    LevelVerbs.class,
                    MapVerbs.class,
                    MoveVerbs.class,
                    PaintVerbs.class,
                    PlacementVerbs.class,
                    PlayVerbs.class,
                    CodeVerbs.class,
                    PrefabVerbs.class,
                    RuleVerbs.class,
                    ScatterVerbs.class,
                    SplineVerbs.class,
                    SurveyVerbs.class,
                    SymmetryVerbs.class,
                    TableVerbs.class,
                    TerrainVerbs.class,
                    TypeVerbs.class,
                    ViewVerbs.class,
                    WaterVerbs.class));

    private Verbs() {}

    @Verb(name = "rpc.discover", label = "List verbs", doc = "Answers every verb with its parameters, as OpenRPC.")
    public record Discover() implements Action {
        @Override
        public Object run(Desk desk) {
            return OpenRpc.describe(ALL);
        }
    }
}
