package dev.sandtable.ui.viewport;

import dev.sandtable.asset.Assets;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.ViewVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Display;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import dev.sandtable.tool.Pointer;
import dev.sandtable.ui.balance.HeatKey;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.panel.ChartKey;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.MarkKey;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What the View menu chooses about the picture. */
public final class ViewOptions {
    private final BooleanProperty grid = new SimpleBooleanProperty();
    private final ObjectProperty<Display.Grade> grade = new SimpleObjectProperty<>(Display.Grade.AUTOMATIC);
    private final ObjectProperty<Display.Shading> shading = new SimpleObjectProperty<>(Display.Shading.LIT);
    private final BooleanProperty regions = new SimpleBooleanProperty(true);
    private final BooleanProperty timeRuns = new SimpleBooleanProperty();
    private long timeStartedNanos;

ViewOptions(Runnable redraw) {
        grid.subscribe((_, _) -> redraw.run());
        regions.subscribe((_, _) -> redraw.run());
        grade.subscribe((_, _) -> redraw.run());
        shading.subscribe((_, _) -> redraw.run());
        timeRuns.subscribe((_, _) -> {
            timeStartedNanos = System.nanoTime();
            redraw.run();
        });
}

    /** Whether regions, points and routes show outside their own tool. */
    public BooleanProperty regions() {
        return regions;
    }

    public BooleanProperty grid() {
        return grid;
    }

    public ObjectProperty<Display.Grade> grade() {
        return grade;
    }

    public ObjectProperty<Display.Shading> shading() {
        return shading;
    }

    /** Whether idle clips, wind, water and particles move while editing. */
    public BooleanProperty timeRuns() {
        return timeRuns;
    }

Display display() {
return new Display(grade.get(), shading.get());
}

/** How long the level has been moving. */
double seconds() {
return timeRuns.get() ? (System.nanoTime() - timeStartedNanos) / 1e9 : 0;
}
}
