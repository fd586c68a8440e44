package dev.sandtable.ui.model;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.entity.LayerVerbs;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Player;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level's entities by owner or layer, then by group or type, kept up to date from what changed. One thread at a time. */
public final class Outline {
    /** An open row lists this many under it, and as many again each time that more are asked for. */
    static final int PAGE = 200;

    private static final int FEW_MATCHES = 30;

    public record Query(String search, boolean byLayer) {}

    public sealed interface Row {}

    public record Owner(int player) implements Row {}

    public record OnLayer(String name) implements Row {}

    /** Heads the groups and instances when rows are by owner, since their members may have several. */
    public record Bundles() implements Row {}

    public record OfType(Row top, String type) implements Row {}

    /** A group or a prefab instance. */
    public record Bundle(Row top, EntityId id) implements Row {}

    public record Item(EntityId id) implements Row {}

    public record More(Row parent) implements Row {}

    /**
     * A row as it is drawn.
     *
     * @param first one of the entities under it, unless it is a heading
     * @param selected for a closed row, whether anything under it is
     */
    public record Line(
            Row row,
            int depth,
            String title,
            String detail,
            @Nullable Entity first,
            boolean open,
            boolean hidden,
            boolean locked,
            boolean selected) {}

    private static final class Shelf {
        final NavigableSet<EntityId> ids = new TreeSet<>();
        int hidden;
        int locked;

        void count(Entity entity, int sign) {
            hidden += entity.filing().hidden() ? sign : 0;
            locked += entity.filing().locked() ? sign : 0;
        }
    }

    private final Map<Row, Map<Row, Shelf>> tops = new HashMap<>();
    private final Map<Row, Boolean> opened = new HashMap<>();
    private final Map<Row, Integer> pages = new HashMap<>();
    private Entities entities = Entities.EMPTY;
    private Query query = new Query("", false);
    private List<String> words = List.of();
    private List<Player> players = List.of();

    public void update(Level level, Query next) {
        if (!next.equals(query) || !level.players().equals(players)) {
            tops.clear();
            pages.clear();
            entities = Entities.EMPTY;
            query = next;
            players = level.players();
            words = next.search().isBlank()
                    ? List.of()
                    : List.of(plain(next.search()).strip().split("\\s+"));
        }
        for (Entities.Change change : level.entities().changedSince(entities)) {
            if (change.before() instanceof Entity before && matches(before, level)) {
                remove(before);
            }
            if (change.after() instanceof Entity after && matches(after, level)) {
                Shelf shelf = tops.computeIfAbsent(topOf(after), _ -> new HashMap<>())
                        .computeIfAbsent(shelfOf(after), _ -> new Shelf());
                shelf.ids.add(after.id());
                shelf.count(after, 1);
            }
        }
        entities = level.entities();
    }

    public void setOpen(Row row, boolean open) {
        opened.put(row, open);
    }

    public void showMore(Row parent) {
        pages.merge(parent, 1, Integer::sum);
    }

    /** Opens an entity's group and owner. A layer stays closed, so that the others stay in view. */
    public void reveal(Entity entity) {
        if (!query.byLayer()) {
            setOpen(topOf(entity), true);
        }
        if (shelfOf(entity) instanceof Bundle bundle) {
            setOpen(bundle, true);
        }
    }

    /** {@code level} must be the one last given to {@link #update}. */
    public List<Line> lines(Level level, Set<EntityId> selection) {
        var touched = new HashSet<Row>();
        for (EntityId id : selection) {
            if (entities.get(id) instanceof Entity entity && matches(entity, level)) {
                touched.add(topOf(entity));
                touched.add(shelfOf(entity));
            }
        }
        boolean few = !words.isEmpty()
                && tops.keySet().stream()
                                .flatMap(this::under)
                                .limit(FEW_MATCHES + 1)
                                .count()
                        <= FEW_MATCHES;
        var lines = new ArrayList<Line>();
        for (Row top : headings(level)) {
            Map<Row, Shelf> shelves = tops.getOrDefault(top, Map.of());
            boolean open = opened.getOrDefault(top, !(top instanceof OnLayer) || !words.isEmpty());
            lines.add(heading(top, level, shelves.values(), open, touched.contains(top)));
            Stream<Line> inner = !open
                    ? Stream.empty()
                    : shelves.entrySet().stream()
                            .map(shelf -> shelf(
                                    shelf.getKey(),
                                    shelf.getValue(),
                                    opened.getOrDefault(shelf.getKey(), few),
                                    touched.contains(shelf.getKey())))
                            .sorted(Comparator.comparingInt(Outline::rank)
                                    .thenComparing(Line::title)
                                    .thenComparing(line ->
                                            Objects.requireNonNull(line.first()).id()));
            inner.limit(shown(top)).forEach(line -> {
                lines.add(line);
                if (line.open()) {
                    under(line.row())
                            .limit(shown(line.row()))
                            .forEach(id -> lines.add(item(entity(id), line.row(), selection.contains(id))));
                    more(
                                    line.row(),
                                    2,
                                    Objects.requireNonNull(shelves.get(line.row()))
                                            .ids
                                            .size())
                            .ifPresent(lines::add);
                }
            });
            more(top, 1, open ? shelves.size() : 0).ifPresent(lines::add);
        }
        return lines;
    }

    /** The entities that a row stands for, of those that match the search. */
    public Stream<EntityId> under(Row row) {
        Stream<Shelf> shelves = switch (row) {
            case OfType(Row top, var _) ->
                Stream.ofNullable(tops.getOrDefault(top, Map.of()).get(row));
            case Bundle(Row top, var _) ->
                Stream.ofNullable(tops.getOrDefault(top, Map.of()).get(row));
            default -> tops.getOrDefault(row, Map.of()).values().stream();
        };
        return row instanceof Item(EntityId id) ? Stream.of(id) : shelves.flatMap(shelf -> shelf.ids.stream());
    }

    private List<Row> headings(Level level) {
        Stream<Row> listed = query.byLayer() && words.isEmpty()
                ? Stream.concat(
                                Stream.of(""),
                                level.settings().layers().stream().map(LevelSettings.EntityLayer::name))
                        .map(OnLayer::new)
                : Stream.empty();
        // Neutral things are mostly scenery, so they go last.
        Comparator<Row> order = Comparator.comparing(row -> row instanceof Owner(int player)
                ? (player == 0 ? "z" : "p" + player)
                : row instanceof OnLayer(String name) ? name : "");
        return Stream.concat(listed, tops.keySet().stream().sorted(order))
                .distinct()
                .toList();
    }

    private static Line heading(Row top, Level level, Collection<Shelf> shelves, boolean open, boolean touched) {
        int count = shelves.stream().mapToInt(shelf -> shelf.ids.size()).sum();
        if (top instanceof OnLayer(String name)) {
            LevelSettings.EntityLayer layer = level.settings().layer(name);
            return new Line(
                    top,
                    0,
                    name.isEmpty() ? LayerVerbs.BASE_LAYER : name,
                    counted(count),
                    null,
                    open,
                    layer.hidden(),
                    layer.locked(),
                    touched && !open);
        }
        return new Line(
                top,
                0,
                top instanceof Owner(int player) ? level.player(player).name() : "Groups and prefabs",
                counted(top instanceof Owner ? count : shelves.size()),
                null,
                open,
                shelves.stream().mapToInt(shelf -> shelf.hidden).sum() == count,
                shelves.stream().mapToInt(shelf -> shelf.locked).sum() == count,
                touched && !open);
    }

    private Line shelf(Row row, Shelf shelf, boolean open, boolean touched) {
        Entity first = entity(shelf.ids.first());
        int count = shelf.ids.size();
        return new Line(
                row,
                1,
                row instanceof Bundle ? bundleName(first.filing()) : TypeEntry.title(first.type()),
                counted(count),
                first,
                open,
                shelf.hidden == count,
                shelf.locked == count,
                touched && !open);
    }

    private static Line item(Entity entity, Row shelf, boolean selected) {
        String place = Math.round(entity.x()) + ", " + Math.round(entity.z());
        return new Line(
                new Item(entity.id()),
                2,
                entity.name().isEmpty() ? TypeEntry.title(entity.type()) : entity.name(),
                shelf instanceof Bundle || entity.name().isEmpty() ? place : TypeEntry.title(entity.type()),
                entity,
                false,
                entity.filing().hidden(),
                entity.filing().locked(),
                selected);
    }

    private Optional<Line> more(Row parent, int depth, int count) {
        return count <= shown(parent)
                ? Optional.empty()
                : Optional.of(new Line(
                        new More(parent),
                        depth,
                        "Show more",
                        counted(count - shown(parent)) + " left",
                        null,
                        false,
                        false,
                        false,
                        false));
    }

    private int shown(Row parent) {
        return PAGE * (1 + pages.getOrDefault(parent, 0));
    }

    private static int rank(Line line) {
        return line.row() instanceof OfType(var _, String type) ? (type.equals(Entity.START) ? 0 : 2) : 1;
    }

    private void remove(Entity entity) {
        tops.computeIfPresent(topOf(entity), (_, shelves) -> {
            shelves.computeIfPresent(shelfOf(entity), (_, shelf) -> {
                shelf.ids.remove(entity.id());
                shelf.count(entity, -1);
                return shelf.ids.isEmpty() ? null : shelf;
            });
            return shelves.isEmpty() ? null : shelves;
        });
    }

    private boolean matches(Entity entity, Level level) {
        if (words.isEmpty()) {
            return true;
        }
        String text = plain(String.join(
                " ",
                entity.name(),
                entity.type(),
                level.player(entity.player()).name(),
                entity.filing().layer(),
                bundleName(entity.filing())));
        return words.stream().allMatch(text::contains);
    }

    private Row topOf(Entity entity) {
        return query.byLayer()
                ? new OnLayer(entity.filing().layer())
                : entity.filing().bundle() != null ? new Bundles() : new Owner(entity.player());
    }

    private Row shelfOf(Entity entity) {
        return entity.filing().bundle() instanceof EntityId id
                ? new Bundle(topOf(entity), id)
                : new OfType(topOf(entity), entity.type());
    }

    private Entity entity(EntityId id) {
        return Objects.requireNonNull(entities.get(id));
    }

    private static String bundleName(Filing filing) {
        return filing.group() != null
                ? filing.group().name()
                : filing.prefab() != null ? TypeEntry.title(filing.prefab().name()) : "";
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace('_', ' ').replace('-', ' ');
    }

    private static String counted(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
