package dev.sandtable.player;

import dev.sandtable.platform.Window;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/**
 * Where a window opens, in the desktop's points.
 *
 * @param corner its left and top; empty for wherever the desktop puts it
 */
record Placement(int width, int height, Optional<Window.Corner> corner) {
    private static final Pattern FORM =
            Pattern.compile("([1-9]\\d{2,3})x([1-9]\\d{2,3})(?:\\+(-?\\d{1,5})\\+(-?\\d{1,5}))?");

    static final Placement USUAL = new Placement(1280, 720, Optional.empty());
    static final Placement UNSEEN = new Placement(320, 200, Optional.empty());

    /** Reads an option's value. */
    static final class Reader implements CommandLine.ITypeConverter<Placement> {
        @Override
        public Placement convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new CommandLine.TypeConversionException("write it like 960x540 or 960x540+40+80");
            }
            IntUnaryOperator number = group -> Integer.parseInt(parts.group(group));
            return new Placement(
                    number.applyAsInt(1),
                    number.applyAsInt(2),
                    Optional.ofNullable(parts.group(3))
                            .map(_ -> new Window.Corner(number.applyAsInt(3), number.applyAsInt(4))));
        }
    }
}
