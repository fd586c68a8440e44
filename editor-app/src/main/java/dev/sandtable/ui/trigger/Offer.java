package dev.sandtable.ui.trigger;

import dev.sandtable.level.Value;
import dev.sandtable.ui.model.Fuzzy;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * One row of the {@link Finder}.
 *
 * @param group shown quietly beside the text, and searched with it
 * @param place what the viewport lights up while the row is chosen
 */
record Offer(
        String text,
        String group,
        String doc,
        Supplier<Node> icon,
        @Nullable Value place,
        Runnable take) {
    private static final Pattern BLANK = Pattern.compile("\\[\\w+]");

    static Offer of(String text, String group, String doc, Ikon icon, Runnable take) {
        return new Offer(text, group, doc, () -> new FontIcon(icon), null, take);
    }

    Offer at(Value shown) {
        return new Offer(text, group, doc, icon, shown, take);
    }

    Offer pictured(Supplier<Node> picture) {
        return new Offer(text, group, doc, picture, place, take);
    }

    static List<Offer> ranked(List<Offer> offers, String search) {
        // A blank's name counts for less, or "play" would find every sentence about a player.
        return Fuzzy.ranked(
                offers,
                search,
                offer -> BLANK.matcher(offer.text).replaceAll(""),
                offer -> offer.text + " " + offer.group + " " + offer.doc);
    }
}
