package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;

/** One line of a level's text, as its first word and the rest. Its refusals name the file and the line. */
record Line(Object file, int number, String head, String body) {
    static Line of(Object file, int number, String text) {
        String stripped = text.strip();
        int gap = 0;
        while (gap < stripped.length() && !Character.isWhitespace(stripped.charAt(gap))) {
            gap++;
        }
        return new Line(
                file,
                number,
                stripped.substring(0, gap),
                stripped.substring(gap).strip());
    }

    /** The body, split in the same way. */
    Line rest() {
        return of(file, number, body);
    }

    /** The head as a number. */
    int whole(String what, int min, int max) {
        if (!head.isEmpty()
                && head.length() < 10
                && head.chars().allMatch(c -> c >= '0' && c <= '9')
                && Integer.parseInt(head) >= min
                && Integer.parseInt(head) <= max) {
            return Integer.parseInt(head);
        }
        throw damaged(what + " is not a whole number from " + min + " to " + max);
    }

    Object json() {
        try {
            return Json.parse(body);
        } catch (IllegalArgumentException e) {
            throw damaged("this line is damaged (" + e.getMessage() + ")");
        }
    }

    <R extends Record> R record(Class<R> type) {
        if (!(json() instanceof Fields fields)) {
            throw damaged("fields in braces should follow");
        }
        try {
            return Schema.of(type).bind(fields);
        } catch (FieldError e) {
            throw new BadInput(e.in(file, number));
        }
    }

    BadInput damaged(String cause) {
        return refusal(cause, "Mend the line, or restore the file from version control");
    }

    BadInput refusal(String cause, String fix) {
        return new BadInput(file, number, cause, fix);
    }
}
