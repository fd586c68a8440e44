package dev.sandtable.edit.call;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.verb.Verb;
import java.util.List;

/** Verbs about one script's connection, which answers them itself. */
public sealed interface ClientVerbs extends Action {
    @Override
    default Object run(Desk desk) {
        throw new BadInput("", "this is a verb of a script's connection", "Send it as JSON-RPC");
    }

    enum Topic {
        LOG,
        DOCUMENT,
        SELECTION,
        PLAY
    }

    @Verb(
            name = "events.subscribe",
            label = "Subscribe",
            reversible = false,
            doc = "Chooses the notifications that this connection gets, in place of any earlier choice.")
    record Subscribe(
            @Doc("Any of log, document, selection and play; none ends them.")
            @Default("[\"log\",\"document\",\"selection\",\"play\"]")
            List<Topic> topics)
            implements ClientVerbs {}

    @Verb(
            name = "log.read",
            label = "Read the log",
            reversible = false,
            doc = "Answers [{number, time, severity, text}], oldest first, from the last 2,000 entries.")
    record ReadLog(
            @Doc("Only entries with a higher number.") @Default("0")
            long after) implements ClientVerbs {}

    @Verb(
            name = "rpc.folder",
            label = "Set the folder",
            reversible = false,
            doc = "Sets the folder that this connection's relative file paths start from, and answers it.")
    record SetFolder(
            @Doc("Default: the one in force.") @Default("") String path) implements ClientVerbs {}
}
