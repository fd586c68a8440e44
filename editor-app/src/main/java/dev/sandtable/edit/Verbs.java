package dev.sandtable.edit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.project.NewProject;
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
                    CameraPathVerbs.class,
                    CameraVerbs.class,
                    ClientVerbs.class,
                    CliffVerbs.class,
                    ConflictVerbs.class,
                    EntityVerbs.class,
                    GroupVerbs.class,
                    HeightmapVerbs.class,
                    HistoryVerbs.class,
                    ImportVerbs.class,
                    LabVerbs.class,
                    FarmVerbs.class,
                    LevelVerbs.class,
                    MapVerbs.class,
                    MoveVerbs.class,
                    MultiplayerVerbs.class,
                    PackageVerbs.class,
                    PaintVerbs.class,
                    PlacementVerbs.class,
                    PlayVerbs.class,
                    TimelineVerbs.class,
                    LiveVerbs.class,
                    DebugVerbs.class,
                    CodeVerbs.class,
                    PrefabVerbs.class,
                    ProfileVerbs.class,
                    QueryVerbs.class,
                    RegionVerbs.class,
                    RerunVerbs.class,
                    RuleVerbs.class,
                    ScopeVerbs.class,
                    SafetyVerbs.class,
                    ScatterVerbs.class,
                    SetupVerbs.class,
                    SplineVerbs.class,
                    SurveyVerbs.class,
                    SymmetryVerbs.class,
                    TableVerbs.class,
                    TerrainVerbs.class,
                    TextVerbs.class,
                    TriggerViewVerbs.class,
                    TypeVerbs.class,
                    StatementVerbs.class,
                    TriggerClipVerbs.class,
                    TriggerQueryVerbs.class,
                    TriggerVerbs.class,
                    VariableVerbs.class,
                    ViewVerbs.class,
                    ToolVerbs.class,
                    Transaction.class,
                    DropVerbs.class,
                    WalkVerbs.class,
                    WindowVerbs.class,
                    WaterVerbs.class));

    private Verbs() {}

    @Verb(
            name = "project.new",
            label = "New project",
            doc = "Makes another project, and leaves this one open.",
            reversible = false)
    public record MakeProject(
            @Doc("A new or empty folder. The game takes its name.")
            String folder,

            @Doc("sample, no-art or empty.") @Default("sample")
            NewProject.Template template)
            implements Action {
        @Override
        public Object run(Desk desk) {
            NewProject.create(Lookup.file(folder), template);
            return DONE;
        }
    }

    @Verb(name = "rpc.discover", label = "List verbs", doc = "Answers every verb with its parameters, as OpenRPC.")
    public record Discover() implements Action {
        @Override
        public Object run(Desk desk) {
            return OpenRpc.describe(ALL);
        }
    }
}
