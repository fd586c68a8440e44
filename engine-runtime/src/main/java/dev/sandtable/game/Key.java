package dev.sandtable.game;

/** Whose a component is. */
record Key(int scope, long id) {
    static final int UNIT = 0;
    static final int PLAYER = 1;
    static final int ROW = 2;
    static final Key MATCH = new Key(3, 0);

    // Written out, as a record's own are slow until they are compiled.
    @Override
    public boolean equals(Object other) {
        return other instanceof Key that && scope == that.scope && id == that.id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id) + scope;
    }
}
