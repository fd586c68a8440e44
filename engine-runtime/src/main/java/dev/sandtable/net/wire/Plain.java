package dev.sandtable.net.wire;

/** Keeps users' text to one line of visible letters. */
public final class Plain {
    private Plain() {}

    public static String name(String typed) {
        String name = line(typed, Limits.NAME_LETTERS);
        return name.isEmpty() ? "Player" : name;
    }

    /** Without controls, line breaks and the marks that hide or reorder text, and cut to so many letters. */
    public static String line(String typed, int letters) {
        var line = new StringBuilder();
        typed.strip().codePoints().filter(Plain::visible).limit(letters).forEach(line::appendCodePoint);
        return line.toString().strip();
    }

    private static boolean visible(int letter) {
        return switch (Character.getType(letter)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
