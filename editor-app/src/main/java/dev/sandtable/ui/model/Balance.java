package dev.sandtable.ui.model;

import dev.sandtable.edit.State;
import dev.sandtable.lab.Heat;
import dev.sandtable.lab.Lab;
import dev.sandtable.render.Overlay;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The balance lab as the JavaFX thread sees it. */
public final class Balance {
    private final ObjectProperty<Lab.Status> status;
    private final ObjectProperty<Optional<Heat>> heat = new SimpleObjectProperty<>(Optional.empty());

    Balance(Lab lab, ObservableValue<State> state) {
        status = new SimpleObjectProperty<>(lab.status());
        lab.listen(new Mailbox<>(status::set));
        Runnable update = () -> {
            Lab.Status now = status.get();
            heat.set(now.report()
                    .filter(report -> now.heat() != Heat.Kind.NONE
                            && report.level().equals(state.getValue().levelName()))
                    .map(report -> new Heat(report, report.groups().get(now.group()), now.heat())));
        };
        status.subscribe(update);
        state.subscribe((before, after) -> {
            if (!before.levelName().equals(after.levelName())) {
                update.run();
            }
        });
    }

    public ObservableValue<Lab.Status> status() {
        return status;
    }

    /** The map that lies on the terrain, which it does only on the level that was played. */
    public ObservableValue<Optional<Heat>> heat() {
        return heat;
    }

    /** Any other tint comes first. */
    public Overlay over(Overlay marked) {
        return heat.get()
                .filter(_ -> marked.tint() == null)
                .map(marked::withTint)
                .orElse(marked);
    }
}
