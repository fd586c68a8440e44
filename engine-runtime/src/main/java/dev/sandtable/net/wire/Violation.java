package dev.sandtable.net.wire;

/** The other end broke the protocol or passed a limit. The message is for its user, and quotes nothing that it sent. */
public final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    public Violation(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public Message.Refused refusal() {
        return new Message.Refused(reason, String.valueOf(getMessage()));
    }
}
