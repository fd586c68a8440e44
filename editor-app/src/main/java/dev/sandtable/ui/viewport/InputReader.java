package dev.sandtable.ui.viewport;

import dev.sandtable.client.Input;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** Turns a node's JavaFX events into the engine's {@link Input}. */
final class InputReader {
    private final Predicate<Input> sink;
    private Input.Modifiers modifiers = Input.Modifiers.NONE;
    private boolean swiping;

    /** {@code sink} tells whether it used an input; an unused key goes on to the menus. */
    InputReader(Region node, Predicate<Input> sink) {
        this.sink = sink;
        node.layoutBoundsProperty()
                .subscribe((_, bounds) -> send(new Input.Resized(bounds.getWidth(), bounds.getHeight())));
        node.setOnMouseMoved(this::moved);
        node.setOnMouseDragged(this::moved);
        node.setOnMousePressed(event -> {
            node.requestFocus();
            note(event);
            button(event).ifPresent(button -> send(new Input.Pressed(button, event.getX(), event.getY(), modifiers)));
        });
        node.setOnMouseReleased(event -> {
            note(event);
            button(event).ifPresent(button -> send(new Input.Released(button, event.getX(), event.getY())));
        });
        node.setOnScrollStarted(_ -> swiping = true);
        node.setOnScrollFinished(_ -> swiping = false);
        node.setOnScroll(this::scrolled);
        node.setOnZoom(event -> send(new Input.Pinch(event.getX(), event.getY(), event.getZoomFactor())));
        node.setOnKeyPressed(event -> key(event, true));
        node.setOnKeyTyped(event -> send(new Input.Typed(event.getCharacter())));
        node.setOnKeyReleased(event -> key(event, false));
        node.focusedProperty().subscribe((_, focused) -> {
            if (!focused) {
                send(new Input.FocusLost());
            }
        });
    }

    /** As of the latest event. */
    Input.Modifiers modifiers() {
        return modifiers;
    }

    private void send(Input input) {
        var _ = sink.test(input);
    }

    private void note(MouseEvent event) {
        modifiers = new Input.Modifiers(event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
    }

    private void moved(MouseEvent event) {
        note(event);
        send(new Input.Moved(event.getX(), event.getY()));
    }

    /** Where a trackpad cannot be told from a wheel, as on X11, scrolling sideways or with Shift is what pans. */
    private void scrolled(ScrollEvent event) {
        boolean fingers = swiping || event.isInertia() || event.getDeltaX() != 0 || event.isShiftDown();
        send(
                fingers && !event.isShortcutDown()
                        ? new Input.Swipe(event.getDeltaX(), event.getDeltaY())
                        : new Input.Wheel(
                                event.getX(), event.getY(), event.getDeltaY() / Math.max(event.getMultiplierY(), 10)));
    }

    private void key(KeyEvent event, boolean down) {
        modifiers = new Input.Modifiers(event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
        String name = event.getCode().name();
        if (sink.test(down ? new Input.KeyDown(name, modifiers) : new Input.KeyUp(name))) {
            event.consume();
        }
    }

    private static Optional<Input.Button> button(MouseEvent event) {
        return switch (event.getButton()) {
            case PRIMARY -> Optional.of(Input.Button.LEFT);
            case MIDDLE -> Optional.of(Input.Button.MIDDLE);
            case SECONDARY -> Optional.of(Input.Button.RIGHT);
            default -> Optional.empty();
        };
    }
}
