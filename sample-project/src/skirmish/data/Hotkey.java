package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;

@Doc("The key for this type's button on the command card.")
@Component(TYPE)
public record Hotkey(String key) {}
