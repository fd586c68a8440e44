package dev.sandtable.asset;

/**
 * What morph targets do to a model's vertices: a run of entries for each vertex, one for each target that moves it.
 * The vertices already hold the rest weights, so an entry counts by how far its weight is from rest.
 *
 * @param starts the first entry of each vertex, and then the number of entries; empty if no vertex has one
 * @param targets of each entry, as an index into the weights of its part's {@link Model.Part#shapedBy}
 * @param offsets {@link #WIDTH} for each entry, at a weight of 1
 */
public record Morphs(int[] starts, int[] targets, float[] offsets) {
    public static final Morphs NONE = new Morphs(new int[0], new int[0], new float[0]);

    // Where each vector starts among an entry's offsets.
    public static final int POSITION = 0;
    public static final int NORMAL = 3;
    public static final int TANGENT = 6;
    public static final int WIDTH = 9;

    /** The entries of a vertex run from here up to the start of the next. */
    public int start(int vertex) {
        return starts.length == 0 ? 0 : starts[vertex];
    }
}
