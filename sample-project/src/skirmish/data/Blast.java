package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

@Doc("Makes an ability do damage, whatever the armour.")
@Component(TYPE)
public record Blast(
        @Range(min = 1, max = 1_000_000) @Default("50") int damage) {}
