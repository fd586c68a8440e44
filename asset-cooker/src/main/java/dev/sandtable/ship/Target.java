package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A platform that games are built for. */
public enum Target {
    LINUX_X64,
    LINUX_ARM64,
    WINDOWS_X64,
    MACOS_ARM64;

    /** How much of a file {@link #ofProgram} needs. */
    static final int HEADER_BYTES = 1024;

    /** Such as {@code linux-x64}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String archiveSuffix() {
        return this == WINDOWS_X64 || this == MACOS_ARM64 ? ".zip" : ".tar.gz";
    }

    public static Optional<Target> named(String id) {
        return Stream.of(values()).filter(target -> target.id().equals(id)).findFirst();
    }

    /** Throws {@link BadInput} on a platform that runs the editor but is no target. */
    public static Target host() {
        return named(hostId())
                .orElseThrow(() -> new BadInput("", "games cannot be built for " + hostId(), "Name another target"));
    }

    public boolean isHost() {
        return id().equals(hostId());
    }

    private static String hostId() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String family = os.startsWith("windows") ? "windows" : os.startsWith("mac") ? "macos" : os;
        return family + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "-x64");
    }

    /** Tells from the start of an ELF, PE or Mach-O file what it runs on. */
    static Optional<Target> ofProgram(byte[] start) {
        ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(start, HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        // A 64-bit ELF file for System V or Linux, and not for a BSD.
        if (header.getInt(0) == 0x464C457F && header.get(4) == 2 && (header.get(7) == 0 || header.get(7) == 3)) {
            return switch (header.getShort(18)) {
                case 62 -> Optional.of(LINUX_X64);
                case 183 -> Optional.of(LINUX_ARM64);
                default -> Optional.empty();
            };
        }
        if (header.getInt(0) == 0xFEEDFACF && header.getInt(4) == 0x0100000C) {
            return Optional.of(MACOS_ARM64);
        }
        int pe = header.getInt(0x3C);
        boolean windows = header.getShort(0) == 0x5A4D
                && pe > 0
                && pe < HEADER_BYTES - 6
                && header.getShort(pe + 4) == (short) 0x8664;
        return windows ? Optional.of(WINDOWS_X64) : Optional.empty();
    }

    @Override
    public String toString() {
        return id();
    }
}
