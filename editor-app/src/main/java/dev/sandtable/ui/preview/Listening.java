package dev.sandtable.ui.preview;

import dev.sandtable.audio.Mixer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.platform.Speakers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Buttons to hear a sound type. The sound device is open only from Listen until Silence, or until they are hidden. */
public final class Listening extends HBox {
    private final Session session;
    private final Label note = Widgets.styled(new Label(), "muted");
    private @Nullable Mixer mixer;

    /** {@code type} is asked at each press, so that changes are heard. */
    public Listening(Session session, Supplier<Optional<TypeEntry>> type) {
        super(6);
        this.session = session;
        setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Widgets.button(
                                "Listen", MaterialDesignP.PLAY, () -> type.get().ifPresent(this::listen)),
                        Widgets.button("Silence", MaterialDesignS.STOP, this::silence),
                        note);
        sceneProperty()
                .flatMap(javafx.scene.Scene::windowProperty)
                .flatMap(javafx.stage.Window::showingProperty)
                .orElse(false)
                .subscribe(shown -> {
                    if (!shown) {
                        silence();
                    }
                });
    }

    private void listen(TypeEntry type) {
        // Music that is asked for again would only go on, so it gets a new mixer.
        if (mixer != null
                && (mixer.isSilent()
                        || (type.value() instanceof SoundType sound && sound.bus() == SoundType.Bus.MUSIC))) {
            silence();
        }
        if (mixer == null) {
            mixer = Mixer.open(this::speakers);
        }
        mixer.use(Catalog.of(List.of(type)), session.art().getValue().assets());
        mixer.play(type.name());
    }

    private Optional<Speakers> speakers() {
        Optional<Speakers> found = Speakers.open();
        javafx.application.Platform.runLater(() -> note.setText(found.isEmpty() ? "No sound device" : ""));
        return found;
    }

    private void silence() {
        if (mixer != null) {
            Thread.startVirtualThread(mixer::close);
            mixer = null;
        }
    }
}
