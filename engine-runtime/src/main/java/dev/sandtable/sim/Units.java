package dev.sandtable.sim;

/** Units and buildings. Outside this package, only read them. Lengths are {@code Fixed} metres. */
public final class Units extends Table {
    // Values of activity.
    public static final int IDLE = 0;
    public static final int WALK = 1;
    public static final int ATTACK = 2;
    public static final int DEAD = 3;
    public static final int WORK = 4;
    public static final int CAST = 5;

    static final int CAST_TICKS = 60;

    // Values of task. A guard has left its post to fight, and goes back to it afterwards; one that seeks has left it to
    // find who is shooting.
    static final int NO_TASK = 0;
    static final int MOVE = 1;
    static final int ATTACK_MOVE = 2;
    static final int HUNT = 3;
    static final int GUARD = 4;
    static final int PATROL = 5;
    static final int HOLD = 6;
    static final int FOLLOW = 7;
    static final int SEEK = 8;

    // Values of way.
    static final int UNPLANNED = 0;
    static final int STRAIGHT = 1;
    static final int BY_ROUTE = 2;
    static final int WAITING = 3;
    static final int BY_FLOW = 4;
    static final int NOWHERE = 5;

    // Values of alert: in the next tick, in its next turn, when it next looks about, when it next watches, or never.
    static final int NOW = 1;
    static final int SOON = 0;
    static final int LATER = -1;
    static final int SELDOM = -2;
    static final int NEVER = -3;

    // Values of stance.
    static final int STANDING = 0;
    static final int WALKING = 1;
    static final int FIGHTING = 2;

    static final int MOST_HELD = 3;

    /** A ticket that the path queue has yet to number. */
    static final int WANTED = -1;

    final int[] idHigh = column("idHigh");
    final int[] idLow = column("idLow");
    final int[] handle = column("handle");
    public final int[] type = column("type");
    /** See {@link Variants}. */
    final int[] variant = column("variant");

    public final int[] player = column("player");
    /** Its index in {@link Scenario#spawns}, or -1 if it was made later. */
    public final int[] spawn = column("spawn");
    /** How soon it thinks again. */
    final int[] alert = column("alert");
    /** See {@link Traits}. */
    final int[] traits = column("traits");
    /** The cell that it sees from, plus one; 0 if it sees nothing. */
    final int[] sightCell = column("sightCell");

    public final int[] x = column("x");
    public final int[] z = column("z");
    public final int[] facing = column("facing");
    public final int[] lastX = column("lastX");
    public final int[] lastZ = column("lastZ");
    public final int[] lastFacing = column("lastFacing");

    public final int[] health = column("health");
    /** The share of it that is yet to be built. */
    public final int[] unbuilt = column("unbuilt");

    public final int[] activity = column("activity");
    public final int[] activityTicks = column("activityTicks");

    final int[] task = column("task");
    final int[] goalX = column("goalX");
    final int[] goalZ = column("goalZ");

    /** The middle of the formation in which its goal is a place. */
    final int[] rallyX = column("rallyX");

    final int[] rallyZ = column("rallyZ");
    /** How many were given its order. */
    final int[] crowd = column("crowd");
    /** See {@link Agenda}. */
    final int[] agenda = listColumn("agenda");
    /** The index in the agenda of the next order. */
    final int[] agendaAt = column("agendaAt");
    /** Whom it fights or follows. */
    final int[] target = column("target");
    /** Where it turned aside to chase. */
    final int[] leashX = column("leashX");

    final int[] leashZ = column("leashZ");
    /** Until this tick it chases nothing, having given up a chase. */
    final int[] calmUntil = column("calmUntil");
    /** 1 from giving up a chase until its next order or blow. Then it chases only what it can walk straight to. */
    final int[] wary = column("wary");
    /** Who last hurt it. */
    final int[] attacker = column("attacker");
    /** Until this tick it answers that attacker, and calls its allies. */
    final int[] alarmUntil = column("alarmUntil");

    final int[] cooldown = column("cooldown");
    final int[] windUp = column("windUp");

    final int[] way = column("way");
    /** Its place in the path queue, shared by a group; 0 when it waits for no path. */
    final int[] ticket = column("ticket");
    /** A flow field that leads to its rally point. */
    final int[] flow = listColumn("flow");
    /** Waypoints, as x and z in turn. */
    final int[] route = listColumn("route");
    /** The index in the route of the next waypoint's x. */
    final int[] cursor = column("cursor");
    /** The target that the route or ticket leads to; none when it leads to the goal. */
    final int[] routeFor = column("routeFor");

    final int[] routeToX = column("routeToX");
    final int[] routeToZ = column("routeToZ");
    /** Looks in a row that have found a wall ahead. */
    final int[] blockedLooks = column("blockedLooks");
    /** The nearest that it has come to its goal. */
    final int[] closest = column("closest");
    /** Looks in a row that have found it no nearer. */
    final int[] stalledLooks = column("stalledLooks");

    final int[] stance = column("stance");
    /** What it walks towards, or faces in a fight. */
    final int[] aimX = column("aimX");

    final int[] aimZ = column("aimZ");
    /** The way, 1 or -1, that it is going round those who fight in its path; else 0. */
    final int[] detour = column("detour");

    /** Rises to {@link #MOST_HELD} while the crowd keeps it from walking, and falls while it walks. From half way it is shown standing. */
    final int[] held = column("held");
    /** 1 while it is held up by a fight, or by another who is. */
    final int[] jammed = column("jammed");
    /** Its step in each tick until it next thinks. */
    final int[] stepX = column("stepX");

    final int[] stepZ = column("stepZ");
    /** 1 if those steps might bring it to a closed cell. */
    final int[] nearWall = column("nearWall");
    /** The facing that it is turning to. */
    final int[] heading = column("heading");

    Units(int capacity) {
        super("units", capacity);
    }

    /** The lasting id. */
    public long id(int row) {
        return (long) idHigh[row] << 32 | Integer.toUnsignedLong(idLow[row]);
    }

    /** A small number that no other row has, and that stays with the unit. A later unit may get it. */
    public int slot(int row) {
        return Handles.slot(handle[row]);
    }

    public boolean isAlive(int row) {
        return health[row] > 0;
    }

    void setTarget(int row, int targetHandle) {
        target[row] = targetHandle;
        alert[row] = NOW;
        stepX[row] = 0;
        stepZ[row] = 0;
        windUp[row] = 0;
        way[row] = UNPLANNED;
        stance[row] = STANDING;
        closest[row] = Integer.MAX_VALUE;
        stalledLooks[row] = 0;
    }

    /** Drops whatever it was doing. */
    void setTask(int row, int newTask) {
        task[row] = newTask;
        setTarget(row, Handles.NONE);
        dropRoute(row);
        routeFor[row] = Handles.NONE;
        flow[row] = Heap.NONE;
        crowd[row] = 0;
    }

    /** Sends it to a place by itself. */
    void setTask(int row, int newTask, int toX, int toZ) {
        setTask(row, newTask);
        goalX[row] = toX;
        goalZ[row] = toZ;
    }

    void dropRoute(int row) {
        route[row] = Heap.NONE;
        cursor[row] = 0;
        ticket[row] = 0;
        blockedLooks[row] = 0;
    }

    /** Joins the path queue for a way to the target, or to the goal if it has none. */
    void askForRoute(int row, int newTicket, int toX, int toZ) {
        ticket[row] = newTicket;
        routeFor[row] = target[row];
        routeToX[row] = toX;
        routeToZ[row] = toZ;
        blockedLooks[row] = 0;
    }

    void setActivity(int row, int newActivity) {
        activity[row] = newActivity;
        activityTicks[row] = 0;
    }
}
