package dev.sandtable.net.wire;

/** What all the clients of a room must have alike. The relay only compares the three. */
public record Build(String engine, String data, String code) {
    public Build {
        engine = Plain.line(engine, 128);
        data = Plain.line(data, 128);
        code = Plain.line(code, 128);
    }
}
