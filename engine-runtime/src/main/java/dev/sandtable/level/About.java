package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Rest;
import java.util.List;

/** How a level is offered to players. Its title and briefing are phrases: see {@link Phrase#TITLE}. */
public record About(
        @Doc("Where the game's menu offers it: among the skirmish maps, among the missions, or nowhere.")
        @Default("skirmish")
        Listing listing,

        @Doc("Missions are listed by this, the lowest first.") @Range(min = 0, max = 9999) @Default("0")
        int order,

        @Doc("The picture that the menu shows.") @Names(Names.Subject.TEXTURE) @Default("")
        String preview,

        @Doc("The language that its text is written in.") @Default("en")
        Language language,

        @Doc("The languages that its text is to be translated into.") @Default("[]")
        List<Language> translations,

        @Rest Fields rest) {
    /** Which of the game's lists has the level. */
    public enum Listing {
        SKIRMISH,
        MISSION,
        /** Only another level leads to it. */
        HIDDEN
    }
}
