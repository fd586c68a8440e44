package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.code.Declared;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Code;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Play;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.project.Trust;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game's code, and the state that it keeps in a match. */
public final class CodeVerbs {
    private CodeVerbs() {}

    @Verb(
            name = "code.reload",
            label = "Reload the code",
            reversible = false,
            doc =
                    "Compiles src/, as the editor does on every save, and swaps it into the match. Answers {components, orders}, by name.")
    public record Reload() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.code().rebuild();
            Code.Status code = desk.code().latest();
            if (!code.problems().isEmpty()) {
                throw new BadInput(code.problems().getFirst());
            }
            desk.updateMatch();
            desk.matches().current().flatMap(Play::refusal).ifPresent(refusal -> {
                throw new BadInput(refusal);
            });
            return Fields.of(
                            "components", List.copyOf(code.module().components().keySet()))
                    .with("orders", List.copyOf(code.module().orders().keySet()));
        }
    }

    @Verb(
            name = "code.trust",
            label = "Trust this project's code",
            reversible = false,
            doc = "Lets the editor run this project's code, or forbids it, on this machine.")
    public record SetTrust(
            @Doc("False plays without the code.") @Default("true")
            boolean trusted) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.code().decide(trusted ? Trust.TRUSTED : Trust.DECLINED);
            if (!trusted) {
                desk.matches().stop();
                desk.lab().leave();
                var _ = desk.farmCooking().leave();
            }
            return DONE;
        }
    }

    @Verb(
            name = "play.components",
            label = "Read components",
            doc = "Answers the live components of a unit, of a player, or with neither of the match, by name.")
    public record ReadComponents(
            @Doc("A unit's id.") @Nullable EntityId id,

            @Doc("A player's number.") @Range(min = 0, max = Player.HOSTILE) @Default("0")
            int player)
            implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.matches()
                    .ask(match -> id != null ? match.components(id.value()) : match.playerComponents(player));
        }
    }

    /** A game's order as a match records it. Throws {@link BadInput} or {@link FieldError} for one that the match would ignore. */
    static String wordsOf(GameModule module, @Nullable Fields order) {
        if (order == null || order.asMap().size() != 1) {
            throw new BadInput("", "\"game\" must hold one order", "Give {\"name\": {its fields}}");
        }
        List<String> own = module.orders().values().stream()
                .filter(declared ->
                        module.compiled().classes().containsKey(declared.type().getName()))
                .map(Declared::name)
                .toList();
        order.asMap().forEach((name, fields) -> {
            if (!own.contains(name)) {
                throw new BadInput("", "the game has no order \"" + name + "\"", Spelling.hint(name, own));
            }
            var shape = Objects.requireNonNull(module.orders().get(name)).shape();
            FieldWords.unknown(name, shape, fields).forEach(unknown -> {
                throw unknown;
            });
            FieldWords.write(name, shape, fields, true);
        });
        return Json.write(order);
    }
}
