package dev.sandtable.importer.code;

/** Why code that would let two machines play a match differently is refused. Each cause follows the name of what was used. */
enum Refusal {
    CLOCK("reads a clock, which no two runs share", "Count ticks instead"),
    THREAD("involves threads, whose order differs from run to run", "Do the work in the tick, in sequence"),
    OUTSIDE(
            "reaches outside the match, to what differs between machines",
            "Keep data in components, and print with Game.log"),
    REFLECTION("is reflection, which could reach anything", "Call the code directly"),
    CHANCE("is unseeded randomness", "Use the Game's random numbers"),
    IDENTITY("gives an identity hash, which differs from run to run", "Use an id, a name or an ordinal"),
    TEXT("may print as an identity hash, which differs from run to run", "Print its fields, or give it a toString"),
    HASH_ORDER(
            "iterates in hash order, which differs from run to run",
            "Use a List, or a Linked, Tree or Enum map or set; a collector takes LinkedHashMap::new"),
    PROCESSOR("differs between processors", "Use StrictMath"),
    LOCALE("depends on the machine's language or encoding", "Use the form that takes Locale.ROOT or a Charset"),
    STATIC(
            "is a mutable static, which is not saved, rewound or checksummed",
            "Keep state in a component; make a constant final and immutable, such as a record or a List.of"),
    FIELD("is state in the Rules, which is lost after every call", "Keep it in a component, or make it final"),
    CATCH("catches errors of the machine, and the one that stops an endless loop", "Catch RuntimeException instead"),
    UNKNOWN(
            "is not known to give the same result on every machine",
            "Use the collections, streams, text and numbers of java.base"),
    EXIT("would end the editor too", "Remove it"),
    ANNOTATION("is kept at run time, so that merely loading the game could run its code", "Remove its @Retention"),
    PACKAGE("is in a package of Sandtable's own", "Give it another package");

    final String cause;
    final String fix;

    /** Whether it holds for the Screen's classes too. */
    boolean holdsAnywhere() {
        return this == EXIT || this == ANNOTATION || this == PACKAGE;
    }

    Refusal(String cause, String fix) {
        this.cause = cause;
        this.fix = fix;
    }
}
