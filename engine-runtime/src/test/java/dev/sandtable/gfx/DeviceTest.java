package dev.sandtable.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeviceTest {
    private static final List<Device> DEVICES = List.of(
            device("llvmpipe", Device.Kind.SOFTWARE, ""),
            device("GeForce GTX 480", Device.Kind.DISCRETE, "Vulkan 1.3"),
            device("Intel Iris Xe", Device.Kind.INTEGRATED, ""),
            device("Radeon RX 7600", Device.Kind.DISCRETE, ""));

    private static Device device(String name, Device.Kind kind, String lacks) {
        return new Device(name, kind, "1.3.0", lacks, true, 16384, 16384);
    }

    private static String chosen(String wanted) {
        return Collections.min(DEVICES, Device.preferring(wanted)).name();
    }

    @Test
    void aDiscreteGpuComesFirstAndOneThatCannotDrawLast() {
        assertThat(DEVICES.stream().sorted(Device.preferring("")).map(Device::name))
                .containsExactly("Radeon RX 7600", "Intel Iris Xe", "llvmpipe", "GeForce GTX 480");
    }

    @Test
    void theUserChoosesByPartOfANameOrByKind() {
        assertThat(chosen("iris")).isEqualTo("Intel Iris Xe");
        assertThat(chosen("software")).isEqualTo("llvmpipe");
    }

    @Test
    void aChoiceThatIsMissingOrCannotDrawFallsBackToTheBest() {
        assertThat(chosen("Voodoo")).isEqualTo("Radeon RX 7600");
        assertThat(chosen("GeForce")).isEqualTo("Radeon RX 7600");
    }
}
