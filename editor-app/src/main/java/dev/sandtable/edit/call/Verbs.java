package dev.sandtable.edit.call;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.ProfileVerbs;
import dev.sandtable.edit.SafetyVerbs;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.edit.asset.ImportVerbs;
import dev.sandtable.edit.asset.MoveVerbs;
import dev.sandtable.edit.asset.TableVerbs;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.edit.check.ConflictVerbs;
import dev.sandtable.edit.check.PackageVerbs;
import dev.sandtable.edit.check.SurveyVerbs;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.entity.LayerVerbs;
import dev.sandtable.edit.entity.PlacementVerbs;
import dev.sandtable.edit.entity.PrefabVerbs;
import dev.sandtable.edit.entity.QueryVerbs;
import dev.sandtable.edit.entity.ScatterVerbs;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.edit.mission.StatementVerbs;
import dev.sandtable.edit.mission.TextVerbs;
import dev.sandtable.edit.mission.TriggerClipVerbs;
import dev.sandtable.edit.mission.TriggerQueryVerbs;
import dev.sandtable.edit.mission.TriggerVerbs;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.edit.play.CodeVerbs;
import dev.sandtable.edit.play.DebugVerbs;
import dev.sandtable.edit.play.FarmVerbs;
import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.edit.play.LiveVerbs;
import dev.sandtable.edit.play.MultiplayerVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.RerunVerbs;
import dev.sandtable.edit.play.TimelineVerbs;
import dev.sandtable.edit.terrain.CliffVerbs;
import dev.sandtable.edit.terrain.HeightmapVerbs;
import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.edit.terrain.PaintVerbs;
import dev.sandtable.edit.terrain.RuleVerbs;
import dev.sandtable.edit.terrain.SplineVerbs;
import dev.sandtable.edit.terrain.SymmetryVerbs;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.edit.terrain.WaterVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.edit.window.ViewVerbs;
import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.edit.window.WindowVerbs;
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
                    HidingVerbs.class,
                    LayerVerbs.class,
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
