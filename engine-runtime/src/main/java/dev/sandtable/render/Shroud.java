package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import dev.sandtable.match.Fog;
import dev.sandtable.match.MatchView;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A match's fog of war as a texture for {@code finish.frag}: blurred, and with the fog before it to fade from. */
final class Shroud {
    private static final Sampling LINEAR = Sampling.of(Sampling.Filter.LINEAR, Sampling.Wrap.CLAMP);
    private static final int SLOT = 3;
    // Two bytes of a word are blurred at once. The bytes between them then take the fog before.
    private static final int EXPLORED = 0xff;
    private static final int VISIBLE = 0xff0000;
    private static final int BOTH = EXPLORED | VISIBLE;

    private final Gfx gfx;
    private Gfx.@Nullable Texture texture;
    private ByteBuffer texels = Bytes.allocate(0);
    private int[] sharp = {};
    private int[] half = {};
    private int across;
    private long serial;
    private float faded;

    Shroud(Gfx gfx) {
        this.gfx = gfx;
    }

    /** Comes outside any pass. Returns whether there is fog to draw. */
    boolean update(@Nullable MatchView match, float fraction) {
        if (match == null || match.fog.across() == 0) {
            return false;
        }
        Fog fog = match.fog;
        if (fog.across() != across) {
            resize(fog.across());
        }
        if (fog.serial() != serial) {
            serial = fog.serial();
            blur(fog);
            gfx.update(Objects.requireNonNull(texture), 0, 0, across, across, texels.clear());
        }
        faded = fog.faded(match.tick() + fraction);
        return true;
    }

    void bind(Pass pass, Targets targets) {
        pass.texture(SLOT, Objects.requireNonNull(texture), LINEAR);
        pass.texture(SLOT + 1, targets.depth, Sampling.EXACT);
        pass.constants(new float[] {1f / (across * Fog.CELL_METRES), faded});
    }

    private void resize(int side) {
        if (texture != null) {
            gfx.destroy(texture);
        }
        across = side;
        sharp = new int[side * side];
        half = new int[sharp.length];
        texels = Bytes.allocate(sharp.length * Integer.BYTES);
        texture = gfx.create(TextureDesc.of("fog of war", side, side, Format.RGBA8), List.of(texels));
    }

    private void blur(Fog fog) {
        for (int cell = 0; cell < sharp.length; cell++) {
            sharp[cell] = fog.isVisible(cell) ? BOTH : fog.isExplored(cell) ? EXPLORED : 0;
        }
        for (int z = 0; z < across; z++) {
            for (int x = 0; x < across; x++) {
                half[z * across + x] = weighed(sharp, z * across, x, 1);
            }
        }
        texels.clear();
        for (int z = 0; z < across; z++) {
            for (int x = 0; x < across; x++) {
                int at = (z * across + x) * Integer.BYTES;
                texels.putInt(at, ((weighed(half, x, z, across) >>> 8) & BOTH) | (texels.getInt(at) & BOTH) << 8);
            }
        }
    }

    /** Sixteen times the mean round one place of a row or column. */
    private int weighed(int[] cells, int first, int place, int stride) {
        int last = across - 1;
        return 6 * cells[first + place * stride]
                + 4
                        * (cells[first + Math.max(place - 1, 0) * stride]
                                + cells[first + Math.min(place + 1, last) * stride])
                + cells[first + Math.max(place - 2, 0) * stride]
                + cells[first + Math.min(place + 2, last) * stride];
    }
}
