package dev.sandtable.ui.model;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.edit.State;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.survey.Uses;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the designer which triggers a step has left naming something that is gone. */
final class Losses {
    private static final int MOST_NAMED = 3;

    private Losses() {}

    static Optional<String> between(State before, State now) {
        Level old = before.document().level();
        Level level = now.document().level();
        if (level.mission().triggers().isEmpty() || !before.levelName().equals(now.levelName())) {
            return Optional.empty();
        }
        var gone = new HashSet<Value.Ref>();
        level.entities().changedSince(old.entities()).stream()
                .filter(change -> change.after() == null)
                .forEach(change -> gone.add(new Value.Ref(Value.Ref.Kind.ENTITY, change.id())));
        for (Mission.Change change : level.mission().changedSince(old.mission())) {
            if (change.after() == null) {
                gone.add(change.item().ref());
            } else if (change.before() instanceof Trigger was && change.after() instanceof Trigger trigger) {
                List<Value.Ref> kept =
                        trigger.variables().stream().map(Variable::ref).toList();
                was.variables().stream()
                        .map(Variable::ref)
                        .filter(ref -> !kept.contains(ref))
                        .forEach(gone::add);
            }
        }
        var spots =
                new ArrayList<TriggerSpot>(gone.isEmpty() ? List.of() : Uses.spots(level.mission(), gone::contains));
        Catalog had = before.document().catalog();
        Catalog has = now.document().catalog();
        if (!had.all().keySet().equals(has.all().keySet())) {
            Uses.ofType(
                            new Sentences(Vocabulary.of(now.module()), level),
                            name -> had.entry(name).isPresent()
                                    && has.entry(name).isEmpty())
                    .forEach(use -> Stream.ofNullable(use.spot()).forEach(spots::add));
        }
        List<String> names = spots.stream()
                .map(TriggerSpot::trigger)
                .distinct()
                .map(id -> Objects.requireNonNull(level.mission().trigger(id)))
                .filter(trigger -> !trigger.disabled())
                .map(Trigger::name)
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("That was in use. "
                        + (names.size() == 1 ? "One trigger now has" : names.size() + " triggers now have")
                        + " a Problem: " + names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (names.size() > MOST_NAMED ? " and more." : "."));
    }
}
