package dev.sandtable.merge;

import dev.sandtable.area.Reframe;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Combines two versions that grew from one. Where both changed the same thing differently, ours stays in place. */
public final class Merge {
    /** A merged tree, and what clashed in it. */
    public record Tree(Fields fields, List<Clash> clashes) {}

    private Merge() {}

    public static Tree fields(Fields base, Fields ours, Fields theirs) {
        var trees = new FieldMerge();
        return new Tree(trees.merged(List.of(), base, ours, theirs), List.copyOf(trees.clashes()));
    }

    /** A valid level, whose conflicts are what clashed and those of the three that nobody has settled. */
    public static Level levels(Level base, Level ours, Level theirs) {
        if (theirs.equals(base) || theirs.equals(ours)) {
            return ours;
        } else if (ours.equals(base)) {
            return theirs;
        }
        var still = new Reframe(base.size(), 0, 0);
        Reframe mine = MapShift.between(base, ours);
        Reframe other = MapShift.between(base, theirs);
        if (mine.equals(other)) {
            return aligned(MapShift.moved(base, mine), ours, theirs);
        }
        var toMine = new Reframe(mine.size(), mine.dx() - other.dx(), mine.dz() - other.dz());
        var toOther = new Reframe(other.size(), -toMine.dx(), -toMine.dz());
        if (!MapShift.overlaps(theirs, toMine)) {
            return either(ours, theirs, "the two sides kept different parts of the map");
        }
        // What a side's own frame cut off is no change of that side's, so the base makes the same two moves.
        Supplier<Level> inMine = () ->
                aligned(MapShift.moved(MapShift.moved(base, other), toMine), ours, MapShift.moved(theirs, toMine));
        Supplier<Level> inOther = () ->
                aligned(MapShift.moved(MapShift.moved(base, mine), toOther), MapShift.moved(ours, toOther), theirs);
        if (other.equals(still) && !MapShift.cuts(mine, base, theirs)) {
            return inMine.get();
        } else if (mine.equals(still) && !MapShift.cuts(other, base, ours)) {
            return inOther.get();
        }
        return either(
                inMine.get(),
                inOther.get(),
                mine.equals(still) || other.equals(still)
                        ? "one side cut off a part of the map that the other changed"
                        : "both sides resized or shifted the map");
    }

    /** For two versions with no common one, as when both sides added the file. Both count as grown from a new level. */
    public static Level unrelated(Level ours, Level theirs) {
        return ours.size() == theirs.size()
                ? aligned(Level.flat(ours.size(), ""), ours, theirs)
                : either(ours, theirs, "both sides added this level, in different sizes");
    }

    private static Level aligned(Level base, Level ours, Level theirs) {
        var conflicts = new ArrayList<Conflict>();
        List<String> listed = Lists.names(grounds(base), grounds(ours), grounds(theirs));
        String under = grounds(grounds(ours).getFirst().equals(grounds(base).getFirst()) ? theirs : ours)
                .getFirst();
        List<String> wanted = Grounds.joined(List.of(under), listed);
        List<String> all = Grounds.joined(
                wanted,
                Stream.of(base, ours, theirs)
                        .flatMap(level -> grounds(level).stream())
                        .sorted()
                        .toList());
        Level result = ours.withTerrain(Layers.merged(
                Grounds.under(base.terrain(), all),
                Grounds.under(ours.terrain(), all),
                Grounds.under(theirs.terrain(), all),
                conflicts));
        Level grown = withCommonPlayers(base, ours, theirs);
        for (Part part : Part.ALL) {
            result = part.merged(grown, ours, theirs, result, conflicts);
        }
        conflicts.addAll(unsettled(base, ours, theirs));
        Optional<Terrain> terrain = Grounds.fitted(result.terrain(), wanted);
        if (terrain.isEmpty()) {
            return tooManyGrounds(base, ours, theirs);
        } else if (conflicts.size() > Conflict.MOST) {
            return either(ours, theirs, "the two sides clash in too many places to list");
        }
        return result.withTerrain(terrain.get()).withConflicts(distinct(conflicts.stream()));
    }

    /** All else merges, and the choice is between the two sides' paint, rules and splines. */
    private static Level tooManyGrounds(Level base, Level ours, Level theirs) {
        String cause = "together the two sides use more than " + Terrain.MAX_GROUNDS + " ground types";
        Level bare = painted(base, Terrain.flat(base.size(), ""));
        Level rest = aligned(bare, painted(ours, bare.terrain()), painted(theirs, bare.terrain()));
        return either(painted(rest, ours.terrain()), painted(rest, theirs.terrain()), cause);
    }

    private static Level painted(Level level, Terrain as) {
        return level.withTerrain(
                new Terrain(level.terrain().layers(), as.grounds(), as.rules(), as.splines()).withPaint(as.paint()));
    }

    /** A player that both sides added began as the usual one of its number. */
    private static Level withCommonPlayers(Level base, Level ours, Level theirs) {
        int count = Math.max(
                base.players().size(),
                Math.min(ours.players().size(), theirs.players().size()));
        return base.withPlayers(
                IntStream.rangeClosed(1, count).mapToObj(base::player).toList());
    }

    /** Earlier conflicts that neither side settled, or that the two settled differently. */
    private static List<Conflict> unsettled(Level base, Level ours, Level theirs) {
        Set<String> old = ids(base);
        Set<String> mine = ids(ours);
        Set<String> other = ids(theirs);
        return Stream.of(ours, theirs, base)
                .flatMap(level -> level.conflicts().stream())
                .filter(conflict -> !old.contains(conflict.id())
                        || (mine.contains(conflict.id()) && other.contains(conflict.id()))
                        || (!mine.contains(conflict.id())
                                && !other.contains(conflict.id())
                                && Settle.holdsMine(ours, conflict) != Settle.holdsMine(theirs, conflict)))
                .toList();
    }

    private static Level either(Level ours, Level theirs, String cause) {
        return ours.withConflicts(distinct(Stream.of(
                        ours.conflicts().stream(),
                        theirs.conflicts().stream().filter(Conflict.Whole.class::isInstance),
                        Stream.of(Conflict.Whole.of(cause, theirs)))
                .flatMap(conflicts -> conflicts)));
    }

    private static List<Conflict> distinct(Stream<? extends Conflict> conflicts) {
        var byId = new HashMap<String, Conflict>();
        conflicts.forEach(conflict -> byId.putIfAbsent(conflict.id(), conflict));
        return List.copyOf(byId.values());
    }

    private static Set<String> ids(Level level) {
        return level.conflicts().stream().map(Conflict::id).collect(Collectors.toSet());
    }

    private static List<String> grounds(Level level) {
        return level.terrain().grounds();
    }
}
