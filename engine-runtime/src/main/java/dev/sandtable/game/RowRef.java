package dev.sandtable.game;

import dev.sandtable.api.Row;
import java.util.HexFormat;

final class RowRef extends Keyed implements Row {
    private final long id;

    RowRef(Stage stage, long id) {
        super(stage);
        this.id = id;
    }

    @Override
    Key key() {
        return new Key(Key.ROW, id);
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public String toString() {
        return "row " + HexFormat.of().toHexDigits(id);
    }
}
