package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Font;
import dev.sandtable.core.Hash;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A line of the user's choosing in a font, at two sizes, drawn from its cooked glyphs. */
final class FontPreview extends Preview {
    private final TextField sample = Keyboard.named(new TextField("Hold the bridge! 0123"), "Sample text");
    private final VBox lines = new VBox(4);
    private @Nullable Font font;

    FontPreview(Session session, AssetPath path) {
        super(session, path);
        lines.setPadding(new Insets(8));
        lines.setMinWidth(0);
        var edge = new Rectangle();
        edge.widthProperty().bind(well.widthProperty());
        edge.heightProperty().bind(well.heightProperty());
        well.setClip(edge);
        well.getStyleClass().add("dark");
        well.getChildren().add(lines);
        sample.setAccessibleText("Sample text");
        sample.textProperty().subscribe((_, _) -> draw());
        getChildren().addAll(well, sample, facts);
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        compute(() -> Font.read(assets.blob(hash)), read -> {
            font = read;
            facts.setText(read.name() + " · " + Numbers.count(read.codePoints().length, "character"));
            draw();
        });
    }

    private void draw() {
        Font now = font;
        String text = sample.getText(0, Math.min(sample.getLength(), 80));
        if (now != null) {
            lines.getChildren()
                    .setAll(Stream.of(16, 40)
                            .map(size -> now.draw(text, size))
                            .filter(line -> line.alpha().length > 0)
                            .map(FontPreview::white)
                            .toList());
        }
    }

    private static Node white(Font.Line line) {
        int[] argb = IntStream.range(0, line.alpha().length)
                .map(i -> (line.alpha()[i] << 24) | 0xffffff)
                .toArray();
        return new ImageView(Widgets.image(line.width(), line.height(), argb));
    }
}
