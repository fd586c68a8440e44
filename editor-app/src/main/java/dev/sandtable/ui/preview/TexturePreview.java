package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Texture;
import dev.sandtable.core.Hash;
import dev.sandtable.render.Picture;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A texture as the GPU has it: any mip level, whole or one channel at a time. */
final class TexturePreview extends Preview {
    private static final String WHOLE = "All";
    private static final String CHANNELS = "RGBA";
    private static final int MOST_PIXELS = 2 * SIDE;

    private final ImageView picture = new ImageView();
    private final StringProperty channel = new SimpleStringProperty(WHOLE);
    private final Slider mip = Keyboard.named(new Slider(0, 0, 0), "Mip level");
    private @Nullable Texture texture;

    TexturePreview(Session session, AssetPath path) {
        super(session, path);
        picture.setFitWidth(SIDE);
        picture.setFitHeight(SIDE);
        picture.setPreserveRatio(true);
        well.setMinHeight(SIDE);
        well.getChildren().add(picture);
        mip.setId("preview-mip");
        mip.setMajorTickUnit(1);
        mip.setMinorTickCount(0);
        mip.setBlockIncrement(1);
        mip.setSnapToTicks(true);
        HBox.setHgrow(mip, Priority.ALWAYS);
        Label caption = Widgets.label("Mip", "caption");
        caption.setLabelFor(mip);
        mip.valueProperty().subscribe((before, now) -> {
            if (Math.round(before.doubleValue()) != Math.round(now.doubleValue())) {
                draw();
            }
        });
        channel.subscribe((_, _) -> draw());
        getChildren()
                .addAll(
                        well,
                        Widgets.segments(
                                Widgets.toggles(List.of(WHOLE, "R", "G", "B", "A"), channel, ToggleButton::new)),
                        Widgets.styled(new HBox(caption, mip), "row"),
                        facts);
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        texture = null;
        compute(() -> Texture.read(assets.blob(hash)), read -> {
            texture = read;
            mip.setMax(read.mips().size() - 1);
            draw();
        });
    }

    private void draw() {
        Texture now = texture;
        if (now == null) {
            return;
        }
        int level = (int) Math.round(mip.getValue());
        int only = CHANNELS.indexOf(channel.get());
        // A level far larger than the well looks the same as one that fits it, and would take long to decode.
        int decoded = IntStream.range(level, now.mips().size())
                .filter(i -> Math.max(now.width(i), now.height(i)) <= 4 * MOST_PIXELS)
                .findFirst()
                .orElse(level);
        compute(() -> resampled(now, decoded, only), image -> {
            picture.setImage(Widgets.image(image.width(), image.height(), image.argb()));
            facts.setText(now.format().toString().replace('_', ' ') + " · level " + level + " of "
                    + now.mips().size() + " · " + now.width(level) + " × " + now.height(level));
        });
    }

    /** Nearest-neighbour, so that a small level shows its texels. Transparency shows as a chequer. */
    private static Picture resampled(Texture texture, int level, int only) {
        byte[] rgba = texture.decode(level);
        int longest = Math.max(texture.width(), texture.height());
        int width = Math.max(1, MOST_PIXELS * texture.width() / longest);
        int height = Math.max(1, MOST_PIXELS * texture.height() / longest);
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            int x = i % width;
            int y = i / width;
            int at = 4 * (y * texture.height(level) / height * texture.width(level) + x * texture.width(level) / width);
            int alpha = only < 0 ? rgba[at + 3] & 255 : 255;
            int behind = (x / 16 + y / 16) % 2 == 0 ? 110 : 150;
            argb[i] = 255;
            for (int c = 0; c < 3; c++) {
                argb[i] = (argb[i] << 8)
                        | (((rgba[at + (only < 0 ? c : only)] & 255) * alpha + behind * (255 - alpha)) / 255);
            }
        }
        return new Picture(width, height, argb);
    }
}
