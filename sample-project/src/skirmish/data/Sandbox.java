package skirmish.data;

import static dev.sandtable.api.Component.Place.LEVEL;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;

@Doc("Nobody wins or loses this level, whatever happens to the bases.")
@Component(LEVEL)
public record Sandbox() {}
