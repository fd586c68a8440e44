package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Unit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skirmish.order.Cancel;
import skirmish.query.Offers;
import skirmish.state.Cargo;
import skirmish.state.Production;

/** One unit with its numbers and its queue, or a grid of several. */
final class SelectionPanel {
    private static final double TILE = 50;

    private SelectionPanel() {}

    static void draw(Frame frame, Seat seat, Rect area) {
        List<Unit> selection = seat.selection();
        if (selection.isEmpty()) {
            return;
        }
        frame.ui().panel(area);
        if (selection.size() == 1) {
            one(frame.ui(), seat, selection.getFirst(), area.inset(12));
        } else {
            several(frame.ui(), seat, selection, area.inset(12, 11, 12, 11));
        }
    }

    private static void one(Ui ui, Seat seat, Unit unit, Rect area) {
        Rect portrait = area.part(0, 0, area.height(), area.height());
        ui.fill(portrait, 0x50000000);
        ui.picture(portrait, unit.type());
        Rect rest = area.inset(portrait.width() + 12, 0, 0, 0);
        ui.text(
                rest.inset(0, 0, 150, 0).aligned(0, 0, rest.width() - 150, 24),
                unit.type().title(),
                18,
                Tone.ACCENT,
                Align.LEFT);
        Rect health = rest.aligned(1, 0, 140, 24).inset(0, 3, 0, 3);
        Parts.health(ui, health, unit);
        ui.text(health, unit.health() + " / " + Math.round(unit.stat(Stat.HEALTH)), 12, Tone.PLAIN, Align.CENTRE);

        Rect below = rest.inset(0, 28, 0, 0);
        if (unit.built() < 1) {
            progress(ui, below, "Under construction", unit.built());
        } else if (!Offers.queue(unit).isEmpty()) {
            queue(ui, seat, unit, below);
        } else {
            ui.text(below.part(0, 0, below.width(), 22), numbers(unit), 13, Tone.PLAIN, Align.LEFT);
            String text = unit.get(Cargo.class)
                    .map(cargo -> "Carrying " + cargo.amount() + " "
                            + cargo.resource().title().toLowerCase(Locale.ROOT))
                    .orElse(unit.type().description());
            ui.text(below.inset(0, 24, 0, 0), text, 13, Tone.DIM, Align.LEFT);
        }
    }

    private static String numbers(Unit unit) {
        return Stream.of(Stat.DAMAGE, Stat.RANGE, Stat.ARMOUR, Stat.SPEED)
                .filter(stat -> unit.stat(stat) > 0)
                .map(stat -> stat.name().charAt(0) + stat.name().substring(1).toLowerCase(Locale.ROOT) + " "
                        + Parts.number(unit.stat(stat)))
                .collect(Collectors.joining("  ·  "));
    }

    private static void progress(Ui ui, Rect area, String text, double share) {
        ui.text(area.part(0, 0, 150, 20), text, 13, Tone.PLAIN, Align.LEFT);
        ui.bar(area.part(150, 5, area.width() - 150, 10), share, Parts.BLUE);
    }

    private static void queue(Ui ui, Seat seat, Unit building, Rect area) {
        List<Type> queue = Offers.queue(building);
        progress(
                ui,
                area,
                queue.getFirst().title(),
                building.getOrDefault(Production.class).progress());
        double step = Math.min(TILE, area.width() / queue.size());
        for (int i = 0; i < queue.size(); i++) {
            Rect tile = area.part(i * step, 26, step - 4, step - 4);
            if (ui.button(tile, "", i == 0 ? State.CHOSEN : State.NORMAL)) {
                seat.order(List.of(building), new Cancel(i), false);
            }
            Parts.icon(ui, tile.inset(3), queue.get(i), queue.get(i).title());
            ui.tooltip(tile, queue.get(i).title() + "\nClick to cancel, for a full refund");
        }
    }

    /** One tile for each unit while they fit, and otherwise one for each type. */
    private static void several(Ui ui, Seat seat, List<Unit> units, Rect area) {
        int columns = (int) (area.width() / TILE);
        Map<String, List<Unit>> byType = units.stream()
                .collect(Collectors.groupingBy(unit -> unit.type().name(), TreeMap::new, Collectors.toList()));
        List<List<Unit>> tiles = units.size() > 2 * columns
                ? List.copyOf(byType.values())
                : byType.values().stream().flatMap(List::stream).map(List::of).toList();
        for (int i = 0; i < Math.min(tiles.size(), 2 * columns); i++) {
            List<Unit> group = tiles.get(i);
            Rect tile = area.cell(i, columns, 2, 3);
            if (ui.button(tile, "")) {
                seat.select(group);
            }
            ui.picture(tile.aligned(0.5, 0.15, 42, 42), group.getFirst().type());
            if (group.size() == 1) {
                Parts.health(ui, tile.inset(4).aligned(0, 1, tile.width() - 8, 6), group.getFirst());
            } else {
                ui.text(
                        tile.inset(4).aligned(1, 1, 42, 16),
                        Integer.toString(group.size()),
                        14,
                        Tone.ACCENT,
                        Align.RIGHT);
            }
            ui.tooltip(tile, group.getFirst().type().title());
        }
    }
}
