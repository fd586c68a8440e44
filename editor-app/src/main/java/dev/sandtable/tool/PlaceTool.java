package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Formation;
import dev.sandtable.arrange.Plot;
import dev.sandtable.arrange.Snapping;
import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.entity.PlacementVerbs;
import dev.sandtable.edit.entity.PrefabVerbs;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.prefab.Prefabs;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places the chosen type, alone or in formation. A drag turns it, draws the formation, lays a wall or spans a bridge. */
public final class PlaceTool implements Tool {
    public enum Mode {
        SINGLE,
        LINE,
        BOX,
        WEDGE,
        CIRCLE
    }

    /** How the chosen type is put down. */
    public enum Way {
        NONE,
        UNIT,
        BUILDING,
        PROP,
        WALL,
        BRIDGE,
        START,
        PREFAB;

        public boolean inFormation() {
            return this == UNIT || this == BUILDING || this == PROP;
        }
    }

    public record Options(
            @Doc("How many stand in the formation.") @Range(min = 2, max = 100) @Default("9")
            int count,

            @Doc("The least room between neighbours.") @Range(min = 0, max = 12, unit = "m") @Default("0.6")
            double spacing,

            @Doc("Flattens the ground under each building as it is placed.") @Default("false")
            boolean levelTheGround,

            @Doc("Each faces its own way.") @Default("false")
            boolean randomTurn,

            @Doc("How much larger or smaller each may be.") @Range(min = 0, max = 75, unit = "%") @Default("0")
            int varySize) {}

    /** What a release would put down, and the marks that explain it. */
    private record Plan(List<Siting> things, List<Sketch> marks) {}

    private static final double MAGNET_PIXELS = 20;
    private static final double SHORTEST_DRAG = 0.75;
    private static final int MOST_TILES = 1500;

    /** Empty for none. */
    public final Setting<String> type = new Setting<>("");

    public final Setting<Integer> player = new Setting<>(1);
    public final Setting<Mode> mode = new Setting<>(Mode.SINGLE);
    public final Setting<Options> options = Setting.of(Options.class);
    public final Setting<Snapping> snapping;

    private double facing;
    /** Drawn before the click, so that the ghosts show what chance will give. */
    private EntityId seed = EntityId.random();

    private @Nullable Pointer press;
    private @Nullable Point reached;
    private Way way = Way.NONE;
    private String news = "";

    public PlaceTool() {
        this(Setting.of(Snapping.class));
    }

    public PlaceTool(Setting<Snapping> snapping) {
        this.snapping = snapping;
    }

    public Way way(Catalog catalog) {
        return switch (catalog.entry(type.get()).map(TypeEntry::kind).orElse(null)) {
            case UNIT -> Way.UNIT;
            case PREFAB -> Way.PREFAB;
            case Kind kind
            when kind.placeable() -> {
                Footprint footprint = footprint(catalog);
                yield type.get().equals(Entity.START)
                        ? Way.START
                        : footprint.bridge()
                                ? Way.BRIDGE
                                : footprint.joins() ? Way.WALL : kind == Kind.PROP ? Way.PROP : Way.BUILDING;
            }
            case null, default -> Way.NONE;
        };
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(type, player, mode, options, snapping);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public boolean turn(double degrees) {
        facing = (facing + degrees) % 360;
        return true;
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> press = pointer.ground() == null ? null : pointer;
            case Gesture.Move(Pointer pointer) -> follow(pointer);
            case Gesture.Release(Pointer pointer) -> {
                follow(pointer);
                if (press != null) {
                    commit(pointer, table);
                }
                press = null;
                reached = null;
            }
            case Gesture.Cancel _ -> {
                press = null;
                reached = null;
            }
        }
    }

    private void follow(Pointer pointer) {
        if (press != null && press.ground() instanceof Point from && pointer.ground() instanceof Point to) {
            reached = pointer.draggedFrom(press) && to.distanceTo(from) > SHORTEST_DRAG ? to : null;
        }
    }

    private void commit(Pointer pointer, Table table) {
        Laying laying = laying(pointer, table);
        if (laying == null) {
            return;
        }
        List<Spot> spots = plan(laying).things().stream()
                .filter(thing -> thing.fits() || pointer.shift())
                .map(thing -> Spot.of(thing.entity()))
                .toList();
        if (way == Way.PREFAB) {
            Spot spot = laying.single();
            table.run(new PrefabVerbs.Place(type.get(), spot.x(), spot.z(), player.get(), spot.facing(), seed));
        } else if (!spots.isEmpty()) {
            table.run(new PlacementVerbs.PlaceMany(
                    type.get(), spots, owner(laying.document().catalog()), levels()));
        }
        if (way != Way.WALL && formation() == null) {
            facing = laying.aimed();
        }
        seed = EntityId.random();
    }

    private @Nullable Laying laying(@Nullable Pointer pointer, Table table) {
        Document document = table.state().document();
        way = way(document.catalog());
        Pointer first = press != null ? press : pointer;
        if (way == Way.NONE || first == null || !(first.ground() instanceof Point at)) {
            return null;
        }
        boolean control = pointer != null && pointer.control();
        double magnet = control
                ? 0
                : MAGNET_PIXELS
                        * table.metresPerPixel(
                                at.x(), Ground.of(document.level()).heightAt(at.x(), at.z()), at.z());
        return new Laying(
                document, footprint(document.catalog()), snapping.get().inverted(control), at, reached, facing, magnet);
    }

    private Plan plan(Laying laying) {
        Level level = laying.document().level();
        Catalog catalog = laying.document().catalog();
        Land land = Land.of(level, catalog);
        List<Siting> things = entities(laying).stream()
                .filter(entity -> Spot.of(entity).isOn(level))
                .map(entity -> Siting.of(land, entity, levels()))
                .toList();
        var marks = new ArrayList<Sketch>();
        if (things.stream().mapToInt(Siting::tiles).sum() <= MOST_TILES) {
            things.forEach(thing -> marks.addAll(thing.marks(land.ground())));
        }
        Stream.of(laying.press(), laying.reached())
                .filter(Objects::nonNull)
                .flatMap(point -> laying.jointNear(point).stream())
                .map(Walls.Joint::at)
                .forEach(at -> marks.add(new Sketch.Dot(
                        at.x(), land.ground().heightAt(at.x(), at.z()), at.z(), FootprintMarks.JOINT, 9)));
        return new Plan(things, marks);
    }

    private List<Entity> entities(Laying laying) {
        Document document = laying.document();
        if (way == Way.PREFAB) {
            return Prefabs.laidOut(
                    document.level(),
                    document.catalog(),
                    type.get(),
                    seed,
                    laying.single().position(),
                    laying.aimed(),
                    player.get());
        }
        Options with = options.get();
        Formation shape = formation();
        List<Spot> spots = way == Way.WALL
                ? laying.wall()
                : way == Way.BRIDGE
                        ? List.of(laying.bridge())
                        : shape != null
                                ? laying.formation(shape, with.count(), with.spacing())
                                : List.of(laying.single());
        Footing footing = Footing.of(document.level(), document.catalog());
        double start = footing.heightAt(laying.press().x(), laying.press().z());
        boolean aimed = shape == null && reached != null;
        var entities = new ArrayList<Entity>();
        for (Spot plain : spots) {
            Spot spot = way == Way.PROP
                    ? plain.varied(
                            with.randomTurn() && !aimed ? 180 : 0, with.varySize(), seed.value(), entities.size())
                    : plain;
            if (!laying.snapping().ground() && spots.size() > 1 && !levels()) {
                spot = spot.liftedTo(start - footing.heightAt(spot.x(), spot.z()));
            }
            entities.add(spot.entity(seed.derived(entities.size()), type.get(), owner(document.catalog())));
        }
        return entities;
    }

    private @Nullable Formation formation() {
        return mode.get() == Mode.SINGLE || !way.inFormation()
                ? null
                : Formation.valueOf(mode.get().name());
    }

    private boolean levels() {
        return way == Way.BUILDING && options.get().levelTheGround();
    }

    private Footprint footprint(Catalog catalog) {
        return Plot.footprintOf(catalog, type.get());
    }

    /** Scenery belongs to nobody. */
    private int owner(Catalog catalog) {
        return way != Way.START && catalog.find(type.get(), PropType.class).isPresent() ? 0 : player.get();
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        news = "";
        Laying laying = laying(pointer, table);
        if (laying == null) {
            return base;
        }
        Plan plan = plan(laying);
        news = news(plan.things());
        return base.plus(plan.marks())
                .withGrid(base.grid() || laying.snapping().grid())
                .withGhosts(plan.things().stream()
                        .map(thing -> {
                            Entity e = thing.entity();
                            return new Overlay.Ghost(
                                    e.type(), e.x(), e.z(), e.facing(), e.scale(), e.player(), thing.fits(), e.lift());
                        })
                        .toList());
    }

    private String news(List<Siting> things) {
        List<Siting> unfit = things.stream().filter(thing -> !thing.fits()).toList();
        if (unfit.isEmpty()) {
            return way == Way.WALL && reached != null
                    ? things.size() + (things.size() == 1 ? " piece · " : " pieces · ")
                    : "";
        }
        String share = things.size() > 1 ? " (" + unfit.size() + " of " + things.size() + ")" : "";
        return unfit.getFirst().reason() + share + (way == Way.PREFAB ? " · " : " · Shift places it anyway · ");
    }

    @Override
    public String hint() {
        if (type.get().isEmpty()) {
            return "Choose a type in the palette, or drag in a model from the Project panel";
        }
        if (busy()) {
            return news + "Release to place · Ctrl inverts snapping · Esc cancels";
        }
        return news
                + switch (way) {
                    case WALL -> "Drag to lay a run · pieces snap end to end, unless Ctrl is held · R rotates";
                    case BRIDGE -> "Click water to span it, or drag from bank to bank · Ctrl places it freely";
                    case START -> "Click to put this player's start there, or to move it";
                    default ->
                        "Click to place " + type.get() + " · "
                                + switch (formation()) {
                                    case LINE -> "drag from end to end";
                                    case BOX -> "drag the front rank";
                                    case WEDGE -> "drag to point it";
                                    case CIRCLE -> "drag its radius";
                                    case null -> "drag to turn it";
                                }
                                + (news.isEmpty() ? " · Ctrl inverts snapping · R rotates" : "");
                };
    }

    @Override
    public boolean busy() {
        return press != null;
    }
}
