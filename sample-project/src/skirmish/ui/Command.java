package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Type;
import java.util.Optional;

/**
 * One button of the command card.
 *
 * @param type its picture, words and cost
 * @param key its hotkey, if it has one
 * @param refusal why it cannot be used now
 * @param waiting the share of its cooldown that is left
 */
record Command(Type type, Optional<Controls.Action> key, Optional<String> refusal, double waiting, Runnable run) {}
