package dev.sandtable.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;

/** The editor's two looks. */
public enum Theme {
    DARK,
    LIGHT;

    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/Inter-";
    private static final String MONO = "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-";

    private static boolean fontsLoaded;

    /** Styles a window and every popup and dialog that it owns. */
    public void apply(Scene scene) {
        if (!fontsLoaded) {
            fontsLoaded = true;
            Stream.of(INTER + "Regular.otf", INTER + "SemiBold.otf", MONO + "Regular.ttf")
                    .forEach(font -> Font.loadFont(resource(font), 12));
        }
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().setAll(resource("editor.css"), resource(name().toLowerCase(Locale.ROOT) + ".css"));
    }

    public static Image icon() {
        return new Image(resource("icon.png"));
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
