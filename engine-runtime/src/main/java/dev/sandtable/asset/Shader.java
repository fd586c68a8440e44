package dev.sandtable.asset;

/** A SPIR-V module whose entry point is {@code main}. */
public record Shader(Stage stage, byte[] spirv) {
    private static final int VERSION = 1;

    public enum Stage {
        VERTEX,
        FRAGMENT,
        COMPUTE
    }

    public static Shader read(byte[] blob) {
        var in = new WireReader(blob, "shader", VERSION);
        return new Shader(in.choice(Stage.values()), in.bytes());
    }

    public byte[] toBytes() {
        return new WireWriter("shader", VERSION).choice(stage).bytes(spirv).toBytes();
    }
}
