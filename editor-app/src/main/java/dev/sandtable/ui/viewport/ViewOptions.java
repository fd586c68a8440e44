package dev.sandtable.ui.viewport;

import dev.sandtable.render.Display;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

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
