package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.render.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The widgets of a screen. What covers the pointer is judged by the last frame, which is what the user saw. */
final class Canvas implements Ui {
    private static final double LEADING = 1.3;
    private static final double LABEL = 15;
    private static final double SCROLL_BAR = 10;
    private static final int LONGEST_FIELD = 500;

    /** What a canvas cannot draw by itself. */
    interface Maps {
        void minimap(Painter painter, Rect area);

        void preview(Canvas canvas, Painter painter, Rect area, Shell.Level level);
    }

    private final Skin skin = new Skin();
    private final Maps maps;
    private Turn turn;
    private Painter painter;
    private List<Rect> solids = new ArrayList<>();
    private @Nullable Rect top;
    private boolean topDrawn;
    private @Nullable Rect gripped;
    private @Nullable Rect focused;
    private boolean allSelected;
    private @Nullable Rect toFocus;
    private @Nullable Rect entered;
    private @Nullable Runnable tooltip;

    @Nullable
    Rect minimap;

    boolean modal;

    Canvas(Maps maps, Turn first) {
        this.maps = maps;
        turn = first;
        painter = new Painter(first.bounds(), first.pixelsPerPoint());
    }

    void begin(Turn next) {
        turn = next;
        Poll poll = next.poll();
        allSelected &= focused != null && poll.press() == null;
        skin.update(next.catalog(), next.assets());
        top = poll.pointer() instanceof Rect at ? Shown.topmost(solids, at.x(), at.y()) : null;
        if (poll.press() instanceof Rect at) {
            gripped = Shown.topmost(solids, at.x(), at.y());
            focused = null;
        } else if (!poll.held().contains(Poll.LEFT) && !poll.released().contains(Poll.LEFT)) {
            gripped = null;
        }

        painter = new Painter(turn.bounds(), turn.pixelsPerPoint());
        solids = new ArrayList<>();
        topDrawn = top == null;
        tooltip = null;
        minimap = null;
        modal = false;
    }

    @Nullable
    Drawing finish() {
        if (tooltip != null) {
            tooltip.run();
        }
        entered = null;
        if (!solids.contains(focused)) {
            focused = null;
        }
        return painter.finish(skin.typesetter().font);
    }

    List<Rect> solids() {
        return List.copyOf(solids);
    }

    boolean isTyping() {
        return focused != null;
    }

    @Override
    public Rect bounds() {
        return turn.bounds();
    }

    @Override
    public Optional<Rect> pointer() {
        return Optional.ofNullable(turn.poll().pointer());
    }

    @Override
    public boolean hovered(Rect area) {
        return topDrawn && isUnderPointer(area);
    }

    @Override
    public int colour(Tone tone) {
        return skin.colour(tone);
    }

    @Override
    public void fill(Rect area, int colour) {
        painter.fill(area, colour);
    }

    @Override
    public boolean picture(Rect area, Type type) {
        Optional<Drawing.Image> image = imageOf(type, turn.player());
        image.ifPresent(found -> painter.picture(area, found));
        return image.isPresent();
    }

    /** One that is drawn from a model wears the player's colour. */
    Optional<Drawing.Image> imageOf(Type type, int player) {
        return turn.catalog()
                .entry(type.name())
                .flatMap(entry -> skin.cooked(entry.icon())
                        .or(() -> entry.kind().placeable()
                                ? Optional.of(new Drawing.Icon(entry.name(), player))
                                : Optional.empty()));
    }

    /** A frame that the mouse passes through. */
    void backdrop(Rect area, Skin.Part part) {
        skin.paint(painter, area, part);
    }

    Painter painter() {
        return painter;
    }

    @Override
    public void text(Rect area, String text, double size, Tone tone, Align align) {
        Typesetter typesetter = skin.typesetter();
        List<Typesetter.Line> lines =
                typesetter.lines(text, area.width() / size, Math.max(1, (int) (area.height() / size / LEADING + 0.01)));
        double baseline = area.y() + (area.height() - (lines.size() - 1) * size * LEADING) / 2 + size * 0.36;
        for (Typesetter.Line line : lines) {
            double x = area.x()
                    + (area.width() - line.width() * size)
                            * (align == Align.LEFT ? 0 : align == Align.CENTRE ? 0.5 : 1);
            painter.letters(typesetter.font, line, x, baseline + Math.max(1, size / 16), size, 0xb0000000);
            painter.letters(typesetter.font, line, x, baseline, size, colour(tone));
            baseline += size * LEADING;
        }
    }

    @Override
    public double textWidth(String text, double size) {
        return size
                * skin.typesetter().lines(text, Float.MAX_VALUE, Integer.MAX_VALUE).stream()
                        .mapToDouble(Typesetter.Line::width)
                        .max()
                        .orElse(0);
    }

    @Override
    public double textHeight(String text, double size, double width) {
        return skin.typesetter().lines(text, width / size, Integer.MAX_VALUE).size() * size * LEADING;
    }

    @Override
    public void bar(Rect area, double share, int colour) {
        painter.box(area, 3, 0, 0xd0000000, 0xd0000000);
        Rect inside = area.inset(1);
        int darker = (colour & Skin.OPAQUE) | MapPicture.mixed(colour, 0, 0.3);
        painter.box(inside.part(0, 0, inside.width() * Math.clamp(share, 0, 1), inside.height()), 2, 0, colour, darker);
    }

    @Override
    public void clip(Rect area, Runnable content) {
        painter.clipped(area, content);
    }

    @Override
    public void panel(Rect area) {
        solid(area);
        skin.paint(painter, area, Skin.Part.PANEL);
    }

    @Override
    public void modal() {
        modal = true;
        solid(bounds());
        fill(bounds(), 0x90000000);
    }

    @Override
    public boolean button(Rect area, String label, Ui.State state) {
        Rect id = solid(area);
        boolean over = id.equals(top);
        skin.paint(
                painter,
                area,
                state == Ui.State.DISABLED
                        ? Skin.Part.DISABLED
                        : state == Ui.State.CHOSEN || (over && isHeld(id))
                                ? Skin.Part.CHOSEN
                                : over ? Skin.Part.HOVERED : Skin.Part.BUTTON);
        text(
                area.inset(4, 0, 4, 0),
                label,
                Math.min(LABEL, area.height() * 0.52),
                state == Ui.State.DISABLED ? Tone.DIM : state == Ui.State.CHOSEN ? Tone.ACCENT : Tone.PLAIN,
                Align.CENTRE);
        return state != Ui.State.DISABLED && isClicked(id);
    }

    @Override
    public boolean toggle(Rect area, String label, boolean on) {
        Rect id = solid(area);
        boolean next = on != isClicked(id);
        Rect box = area.aligned(0, 0.5, 22, 22);
        skin.paint(painter, box, id.equals(top) ? Skin.Part.HOVERED : Skin.Part.WELL);
        if (next) {
            painter.line(box.x() + 6, box.y() + 11.5, box.x() + 9.5, box.y() + 15, 2.6, colour(Tone.ACCENT));
            painter.line(box.x() + 9.5, box.y() + 15, box.x() + 16, box.y() + 7, 2.6, colour(Tone.ACCENT));
        }
        text(area.inset(32, 0, 0, 0), label, LABEL, Tone.PLAIN, Align.LEFT);
        return next;
    }

    @Override
    public double slider(Rect area, double value) {
        Rect id = solid(area);
        Rect track = area.aligned(0.5, 0.5, area.width() - 16, 8);
        double next = Math.clamp(
                id.equals(gripped) && turn.poll().pointer() instanceof Rect at
                        ? (at.x() - track.x()) / track.width()
                        : value,
                0,
                1);
        bar(track, next, colour(Tone.ACCENT));
        Rect knob = area.aligned(next, 0.5, 16, 16);
        painter.box(knob.inset(-1), 9, 0, 0xc0000000, 0xc0000000);
        painter.box(knob, 8, 0, colour(Tone.PLAIN), colour(id.equals(top) ? Tone.PLAIN : Tone.DIM));
        return next;
    }

    @Override
    public String field(Rect area, String text) {
        Rect id = solid(area);
        var next = new StringBuilder(text);
        if (id.equals(gripped)) {
            focused = id;
        }
        if (area.equals(toFocus) && !id.equals(focused)) {
            // The key that opened it is not its to take.
            focused = id;
        } else if (id.equals(focused)) {
            turn.poll().typed().codePoints().forEach(point -> edit(next, point));
            entered = turn.poll().pressed("Enter") ? area : entered;
            focused = turn.poll().pressed("Enter") || turn.poll().pressed("Escape") ? null : id;
        }
        toFocus = area.equals(toFocus) ? null : toFocus;
        skin.paint(painter, area, Skin.Part.WELL);
        Rect inside = area.inset(8, 0, 8, 0);
        String shown = next.toString();
        double width = textWidth(shown + "|", LABEL) - textWidth("|", LABEL);
        Rect line = inside.part(Math.min(0, inside.width() - width - 3), 0, width + LABEL, inside.height());
        clip(inside, () -> {
            if (allSelected && id.equals(focused)) {
                fill(line.part(0, line.height() / 2 - 10, width, 20), 0x60000000 | (colour(Tone.ACCENT) & 0xffffff));
            }
            text(line, shown, LABEL, Tone.PLAIN, Align.LEFT);
            if (id.equals(focused)) {
                fill(line.part(width + 1, line.height() / 2 - 9, 1.5, 18), colour(Tone.ACCENT));
            }
        });
        return shown;
    }

    @Override
    public void focus(Rect area) {
        if (area.equals(entered)) {
            focused = painter.visible(area);
        } else {
            toFocus = area;
        }
    }

    @Override
    public boolean hasFocus(Rect area) {
        return painter.visible(area).equals(focused);
    }

    @Override
    public boolean entered(Rect area) {
        return area.equals(entered);
    }

    private void edit(StringBuilder text, int point) {
        if (point == Poll.SELECT_ALL) {
            allSelected = true;
            return;
        }
        if (allSelected) {
            text.setLength(0);
            allSelected = false;
        }
        if (point != '\b' && text.length() < LONGEST_FIELD) {
            text.appendCodePoint(point);
        } else if (point == '\b' && !text.isEmpty()) {
            text.setLength(text.offsetByCodePoints(text.length(), -1));
        }
    }

    @Override
    public double scroll(Rect area, double contentHeight, double offset, Consumer<Rect> content) {
        solid(area);
        double most = Math.max(0, contentHeight - area.height());
        double next = offset;
        if (most > 0) {
            Rect track = area.aligned(1, 0, SCROLL_BAR, area.height());
            double length = Math.max(24, area.height() * area.height() / contentHeight);
            if (solid(track).equals(gripped) && turn.poll().pointer() instanceof Rect at) {
                next = (at.y() - track.y() - length / 2) / (track.height() - length) * most;
            }
            painter.box(track, 5, 0, 0x70000000, 0x70000000);
            painter.box(
                    track.aligned(0, Math.clamp(next / most, 0, 1), SCROLL_BAR, length),
                    5,
                    0,
                    skin.shade(0.45),
                    skin.shade(0.3));
        }
        double shown = Math.clamp(next, 0, most);
        clip(
                area,
                () -> content.accept(
                        area.part(0, -shown, area.width() - (most > 0 ? SCROLL_BAR + 6 : 0), contentHeight)));
        return hovered(area) ? Math.clamp(shown - turn.poll().wheel() * 48, 0, most) : shown;
    }

    @Override
    public void tooltip(Rect area, String text) {
        if (!hovered(area) || text.isEmpty()) {
            return;
        }
        tooltip = () -> {
            double width = Math.min(textWidth(text, 13), 280);
            double height = textHeight(text, 13, width) + 14;
            double x = Math.clamp(area.x() + (area.width() - width) / 2 - 10, 4, bounds().width() - width - 24);
            var box =
                    new Rect(x, area.y() > height + 8 ? area.y() - height - 4 : area.bottom() + 4, width + 20, height);
            skin.paint(painter, box, Skin.Part.WELL);
            text(box.inset(10, 7, 10, 7), text, 13, Tone.PLAIN, Align.LEFT);
        };
    }

    @Override
    public void minimap(Rect area) {
        solid(area);
        minimap = painter.visible(area);
        clip(area, () -> maps.minimap(painter, area));
    }

    @Override
    public void preview(Rect area, Shell.Level level) {
        maps.preview(this, painter, area, level);
    }

    @Override
    public boolean picture(Rect area, Shell.Level level) {
        Optional<Drawing.Image> image =
                skin.cooked(((LocalShell.Listed) level).about().preview());
        image.ifPresent(found -> painter.picture(area, found));
        return image.isPresent();
    }

    private Rect solid(Rect area) {
        Rect id = painter.visible(area);
        solids.add(id);
        topDrawn |= id.equals(top);
        return id;
    }

    private boolean isUnderPointer(Rect area) {
        return turn.poll().pointer() instanceof Rect at && painter.visible(area).contains(at.x(), at.y());
    }

    private boolean isHeld(Rect id) {
        return id.equals(gripped) && turn.poll().held().contains(Poll.LEFT);
    }

    /** A click is taken once, though the page that it opens may have a widget in the same place. */
    private boolean isClicked(Rect id) {
        boolean clicked =
                id.equals(gripped) && id.equals(top) && turn.poll().released().contains(Poll.LEFT);
        if (clicked) {
            gripped = null;
            String sound = skin.clickSound();
            turn.requests().add(client -> client.mixer().play(sound));
        }
        return clicked;
    }
}
