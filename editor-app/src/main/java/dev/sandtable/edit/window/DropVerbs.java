package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Spot;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.PropType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.physics.Fall;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Lets props fall. The window shows them tumble; with no window, they settle at once. */
public sealed interface DropVerbs extends WindowAction {
    String ANSWER = " One step of the history; it needs no window. Answers {ids, lost, moving} once they lie still.";

    /** Adds its props to a fall. */
    void release(Fall fall, State state);

    /** Decides how they are turned and spun. */
    long seed();

    @Override
    default Object run(Desk desk) {
        try (var fall = new Fall(WalkVerbs.cooked(desk), seed())) {
            release(fall, desk.state());
            boolean moving = true;
            while (moving) {
                moving = fall.step();
            }
            return new Settle(fall.outcome()).run(desk);
        }
    }

    @Verb(
            name = "physics.drop",
            label = "Let fall",
            doc = "Lets props of the level fall and settle. One that leaves the map stays where it was." + ANSWER)
    record Drop(
            @Doc("The props' ids. Default: the selection.") @Default("[]")
            List<EntityId> ids,

            @Doc("Metres that they are raised first.") @Range(min = 0, max = 50) @Default("2")
            double height,

            @Doc("Decides how they spin.") @Default("1") long seed)
            implements DropVerbs {
        @Override
        public void release(Fall fall, State state) {
            Document document = state.document();
            List<Entity> props =
                    EntityVerbs.editable(document.level(), ids.isEmpty() ? state.selectedIds() : ids).stream()
                            .filter(entity -> falls(document.catalog(), entity.type()))
                            .toList();
            if (props.isEmpty()) {
                throw new BadInput(
                        "",
                        "no prop is chosen",
                        "Select rocks, crates or other props; units, buildings and bridges do not fall");
            }
            fall.drop(props, height);
        }
    }

    /** How props are poured. */
    record Heap(
            @Doc("How many each click pours.") @Range(min = 1, max = 100) @Default("8")
            int count,

            @Doc("How far from the point they start. [ and ] change it.")
            @Range(min = 0, max = 30, unit = "m")
            @Default("1.5")
            double radius,

            @Doc("How far they fall.") @Range(min = 0, max = 50, unit = "m") @Default("3")
            double height,

            @Doc("The most that each is larger or smaller.") @Range(min = 0, max = 80, unit = "%") @Default("20")
            double variety) {}

    @Verb(
            name = "physics.pour",
            label = "Pour",
            doc = "Pours new props over a point and lets them settle. One that leaves the map is not kept." + ANSWER)
    record Pour(
            @Doc("The prop types, which take turns.") List<String> types,
            @Doc("[x, z] in metres.") Point at,

            @Doc("Any of count, radius, height and variety.") @Default("{}")
            Heap heap,

            @Doc("Decides where they start and how they spin.") @Default("1")
            long seed)
            implements DropVerbs {
        @Override
        public void release(Fall fall, State state) {
            Document document = state.document();
            types.forEach(type -> Lookup.placeable(document.catalog(), type));
            if (types.isEmpty() || !types.stream().allMatch(type -> falls(document.catalog(), type))) {
                throw new BadInput(
                        "", "only props can be poured, and no bridges", "Choose a rock, a crate or another prop");
            }
            int size = document.level().size();
            WalkVerbs.requireOnMap(at, size);
            var random = new Random(seed);
            var props = new ArrayList<Entity>();
            for (int i = 0; i < heap.count; i++) {
                Point from = Spot.ahead(at, random.nextDouble(360), heap.radius * Math.sqrt(random.nextDouble()));
                props.add(Entity.of(
                                EntityId.random(),
                                types.get(i % types.size()),
                                EntityVerbs.onMap(from.x(), size),
                                EntityVerbs.onMap(from.z(), size),
                                0)
                        .scaledTo(Point.toMillimetre(1 + heap.variety / 100 * random.nextDouble(-1, 1))));
            }
            fall.pour(props, heap.height);
        }
    }

    static boolean falls(Catalog catalog, String type) {
        return !type.equals(Entity.START)
                && catalog.find(type, PropType.class)
                        .filter(prop -> !prop.footprint().bridge())
                        .isPresent();
    }

    /** Puts props where a fall has left them. */
    record Settle(Fall.Outcome outcome) implements Edit {
        @Override
        public Document apply(Document document) {
            return EntityVerbs.put(document, outcome.props());
        }

        @Override
        public Object run(Desk desk) {
            if (!outcome.props().isEmpty()) {
                desk.commit(this);
            }
            return Fields.of("ids", outcome.props().stream().map(Entity::id).toList())
                    .with("lost", outcome.lost())
                    .with("moving", outcome.moving());
        }

        @Override
        public String label() {
            return "Drop props";
        }
    }
}
