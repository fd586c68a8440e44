package dev.sandtable.client;

import dev.sandtable.client.Input.Modifiers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A key, a mouse button or an axis, with the modifiers that go with it. */
record Chord(String key, Modifiers modifiers) {
    static final List<String> KEYS = Stream.of(
                    Stream.of(
                            ("Left Right Up Down Space Tab Escape Enter Backspace Delete Insert Home End PageUp PageDown"
                                            + " Comma Period Minus Equals Slash Backslash Semicolon Quote Backquote OpenBracket CloseBracket"
                                            + " MouseLeft MouseMiddle MouseRight WheelUp WheelDown Wheel MouseX MouseY")
                                    .split(" ")),
                    IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString),
                    IntStream.rangeClosed(0, 9).mapToObj(Integer::toString),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number))
            .flatMap(names -> names)
            .toList();
    private static final Map<String, String> OTHER_SPELLINGS = Map.ofEntries(
            Map.entry("esc", "Escape"),
            Map.entry("return", "Enter"),
            Map.entry(",", "Comma"),
            Map.entry(".", "Period"),
            Map.entry("-", "Minus"),
            Map.entry("=", "Equals"),
            Map.entry("/", "Slash"),
            Map.entry("\\", "Backslash"),
            Map.entry(";", "Semicolon"),
            Map.entry("'", "Quote"),
            Map.entry("`", "Backquote"),
            Map.entry("[", "OpenBracket"),
            Map.entry("]", "CloseBracket"));

    /** From such as "ctrl + a". */
    static Optional<Chord> parse(String text) {
        List<String> parts = Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\+", -1))
                .map(String::strip)
                .toList();
        List<String> held = parts.subList(0, parts.size() - 1);
        if (!List.of("shift", "ctrl", "alt").containsAll(held)) {
            return Optional.empty();
        }
        var modifiers = new Modifiers(held.contains("shift"), held.contains("ctrl"), held.contains("alt"));
        return canonical(parts.getLast()).map(key -> new Chord(key, modifiers));
    }

    static Optional<String> canonical(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[ _]|^digit", "");
        return KEYS.stream()
                .filter(plain::equalsIgnoreCase)
                .findFirst()
                .or(() -> Optional.ofNullable(OTHER_SPELLINGS.get(plain)));
    }

    /** What an input presses, if anything. */
    static Optional<Chord> pressedBy(Input input) {
        return switch (input) {
            case Input.KeyDown(String key, Modifiers held) -> canonical(key).map(name -> new Chord(name, held));
            case Input.Pressed press -> Optional.of(new Chord(nameOf(press.button()), press.modifiers()));
            case Input.Wheel wheel
            when wheel.notches() != 0 ->
                Optional.of(new Chord(wheel.notches() > 0 ? "WheelUp" : "WheelDown", Modifiers.NONE));
            default -> Optional.empty();
        };
    }

    static String nameOf(Input.Button button) {
        return switch (button) {
            case LEFT -> "MouseLeft";
            case MIDDLE -> "MouseMiddle";
            case RIGHT -> "MouseRight";
        };
    }

    /** Whether a press sets this binding off. Shift, which is often held for the mouse's sake, counts only if this asks for it. */
    boolean answers(Chord press) {
        Modifiers held = press.modifiers;
        return (key.equals(press.key) || (key.equals("Wheel") && press.key.startsWith(key)))
                && modifiers.control() == held.control()
                && modifiers.alt() == held.alt()
                && (held.shift() || !modifiers.shift());
    }

    /** As "Ctrl+A". */
    String label() {
        return (modifiers.control() ? "Ctrl+" : "")
                + (modifiers.alt() ? "Alt+" : "")
                + (modifiers.shift() ? "Shift+" : "")
                + key;
    }
}
