package dev.sandtable.sim;

/** The request at the head of the path queue, if any, and how far it has got. Enough to repeat its search. */
final class PathJob extends Table {
    // Values of stage.
    static final int LOOKING = 0;
    static final int SEARCHING = 1;
    static final int DELIVERING = 2;

    /** Each member is a handle, or none once it needs no route, and the x and z that it starts from. */
    static final int MEMBER_WORDS = 3;

    final int[] ticket = column("ticket");
    final int[] members = listColumn("members");
    /** That of the first member; all travel alike and are of one size. */
    final int[] type = column("type");
    /** 1 if they are to share a flow field. */
    final int[] flowing = column("flowing");

    final int[] goalX = column("goalX");
    final int[] goalZ = column("goalZ");
    final int[] stage = column("stage");
    /** The index in the members of the next to be served. */
    final int[] cursor = column("cursor");

    final int[] searchSteps = column("searchSteps");
    /** The flow field; or the newest route, which the next member shares if it starts near by. */
    final int[] route = listColumn("route");

    final int[] routeFromX = column("routeFromX");
    final int[] routeFromZ = column("routeFromZ");

    PathJob() {
        super("pathJob", 1);
    }
}
