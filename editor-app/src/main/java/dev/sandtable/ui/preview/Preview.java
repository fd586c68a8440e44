package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.Hash;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A well that shows one cooked asset, with controls under it. */
public abstract sealed class Preview extends VBox permits ModelPreview, TexturePreview, SoundPreview, FontPreview {
    static final int SIDE = 200;

    final Session session;
    final AssetPath path;
    final StackPane well = Widgets.styled(new StackPane(), "preview-well");
    final Label facts = Widgets.note("");
    final ObservableValue<Boolean> shown = sceneProperty().map(_ -> true).orElse(false);
    private final ObservableValue<Optional<Hash>> version;
    private long requests;

    Preview(Session session, AssetPath path) {
        this.session = session;
        this.path = path;
        setSpacing(6);
        well.setId("preview");
        well.setMinWidth(0);
        facts.setId("preview-facts");
        version = session.art().when(shown).map(art -> key().flatMap(art.assets()::hash));
    }

    /** Nothing for a kind of file that has no preview. */
    public static Optional<Node> of(Session session, Viewport renderer, AssetPath path) {
        Preview preview = switch (AssetKind.of(path)) {
            case MODEL -> new ModelPreview(session, path, renderer);
            case TEXTURE -> new TexturePreview(session, path);
            case SOUND -> new SoundPreview(session, path);
            case FONT -> new FontPreview(session, path);
            default -> null;
        };
        if (preview != null) {
            preview.version.subscribe(hash -> hash.ifPresent(preview::load));
        }
        return Optional.ofNullable(preview);
    }

    /** Shows this version of the asset. */
    abstract void load(Hash hash);

    Assets assets() {
        return session.art().getValue().assets();
    }

    private Optional<AssetKey> key() {
        return AssetKind.keyOf(path, assets());
    }

    /** Does {@code work} off the JavaFX thread, and hands its result over unless newer work has been asked for. */
    <T> void compute(Supplier<T> work, Consumer<T> then) {
        long mine = ++requests;
        var _ = CompletableFuture.supplyAsync(work)
                .whenComplete((result, failure) -> Platform.runLater(() -> {
                    if (failure != null) {
                        Session.report(Objects.requireNonNullElse(failure.getCause(), failure));
                    } else if (mine == requests) {
                        then.accept(result);
                    }
                }));
    }
}
