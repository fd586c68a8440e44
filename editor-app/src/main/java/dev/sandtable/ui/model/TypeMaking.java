package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.history.Source;
import dev.sandtable.level.Point;
import dev.sandtable.table.Roster;
import java.util.List;

/** Makes types of art, and arms a tool with what it made. */
public final class TypeMaking {
    private final Session session;
    private Runnable onMade = () -> {};

    TypeMaking(Session session) {
        this.session = session;
    }

    /** {@code show} runs when art has been made into a type, which the designer will want to look over. */
    public void onMade(Runnable show) {
        onMade = show;
    }

    /** Makes ground types of textures, and arms the brush with the first. */
    public void makeGround(List<AssetPath> textures, Source source) {
        session.run(
                new AssetVerbs.GroundsFromTextures(
                        textures.stream().map(AssetPath::text).toList()),
                source,
                names -> {
                    String first = ((List<?>) names).getFirst().toString();
                    session.tools().kind.set(ToolKind.PAINT);
                    session.tools().paint.ground.set(first);
                    session.subject().setValue(new Subject.Type(first));
                    onMade.run();
                });
    }

    /** Makes a type of a model, and arms the Place tool with it. */
    public void makeType(AssetPath model, Source source) {
        session.run(new AssetVerbs.TypeFromModel(model.text(), null), source, answer -> {
            String name = String.valueOf(((Fields) answer).get("name"));
            session.tools().kind.set(ToolKind.PLACE);
            session.tools().place.type.set(name);
            session.subject().setValue(new Subject.Type(name));
            onMade.run();
        });
    }

    /** Places a model, making a type of it if there is none, and arms the Place tool for more of them. */
    public void placeModel(AssetPath model, Point at) {
        session.run(
                new AssetVerbs.PlaceModel(
                        model.text(),
                        at.x(),
                        at.z(),
                        session.tools().place.player.get(),
                        null),
                Source.MOUSE,
                answer -> {
                    String name = String.valueOf(((Fields) answer).get("type"));
                    session.tools().place.type.set(name);
                    onMade.run();
                    if (!trainersFor(name).isEmpty()) {
                        session.announce(
                                "No building trains " + name + " yet. Choose one on the inspector's Type page.");
                    }
                });
    }

    /** The buildings that could train a unit type that none trains yet. Empty for any other type. */
    public List<TypeEntry> trainersFor(String type) {
        Catalog catalog = session.document().catalog();
        if (!catalog.names(Kind.UNIT::equals).contains(type)) {
            return List.of();
        }
        List<Roster> rosters = Roster.all(catalog, session.state().getValue().module());
        return rosters.stream().anyMatch(roster -> roster.units().contains(type))
                ? List.of()
                : rosters.stream().map(Roster::building).distinct().toList();
    }
}
