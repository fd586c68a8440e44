package dev.sandtable.gfx;

import static org.assertj.core.api.Assertions.*;

import dev.sandtable.core.HandlePool;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GfxTest {
    private final Gfx gfx = Vulkan.open();

    @AfterEach
    void close() {
        gfx.close();
        assertThat(Vulkan.validationMessages()).isZero();
    }

    @Test
    void aStaleHandleIsANamedErrorEvenAfterItsSlotIsReused() {
        Gfx.Buffer old = gfx.create("rocks", Lifetime.PROCESS, ByteBuffer.allocate(16));
        gfx.destroy(old);
        assertThatThrownBy(() -> gfx.destroy(old))
                .isInstanceOf(HandlePool.StaleHandle.class)
                .hasMessageContaining("rocks");

        Gfx.Buffer next = gfx.create("trees", Lifetime.PROCESS, ByteBuffer.allocate(16));

        assertThat(next.slot()).isEqualTo(old.slot());
        assertThatThrownBy(() -> gfx.destroy(old)).isInstanceOf(HandlePool.StaleHandle.class);
    }

    @Test
    void eachLifetimeEndsWithItsArena() {
        Gfx.Texture target = gfx.create(TextureDesc.of("target", 1, 1, Format.BGRA8), List.of());
        for (Lifetime lifetime : Lifetime.values()) {
            gfx.create(lifetime.name(), lifetime, ByteBuffer.allocate(3 << 20));
        }
        assertThat(gfx.liveHandles()).isEqualTo(4);

        gfx.read(target, ByteBuffer.allocate(4));
        assertThat(gfx.liveHandles()).isEqualTo(3);

        gfx.endLevel();
        assertThat(gfx.liveHandles()).isEqualTo(2);
    }

    @Test
    void theDeviceListedFirstIsTheOneThatOpens() {
        assertThat(Vulkan.devices().getFirst()).isEqualTo(gfx.device());
    }
}
