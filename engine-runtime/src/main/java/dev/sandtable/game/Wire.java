package dev.sandtable.game;

import dev.sandtable.api.Order.Attack;
import dev.sandtable.api.Order.AttackMove;
import dev.sandtable.api.Order.Follow;
import dev.sandtable.api.Order.Hold;
import dev.sandtable.api.Order.Move;
import dev.sandtable.api.Order.Patrol;
import dev.sandtable.api.Order.Stop;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Declared;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Words;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.sim.Order;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a game's orders into those that a match records, and back. */
final class Wire {
    private Wire() {}

    static Order encode(Stage stage, int player, long[] units, dev.sandtable.api.Order order, boolean queued) {
        Order plain = switch (order) {
            case Move(Vec to) -> Order.move(player, units, stage.onMap(to.x()), stage.onMap(to.z()));
            case AttackMove(Vec to) -> Order.attackMove(player, units, stage.onMap(to.x()), stage.onMap(to.z()));
            case Patrol(Vec to) -> Order.patrol(player, units, stage.onMap(to.x()), stage.onMap(to.z()));
            case Attack attack -> Order.attack(player, units, attack.target().id());
            case Follow follow -> Order.follow(player, units, follow.leader().id());
            case Stop _ -> Order.stop(player, units);
            case Hold _ -> Order.hold(player, units);
            default -> Order.game(player, units, json(stage.module, order));
        };
        return queued ? plain.afterwards() : plain;
    }

    private static String json(GameModule module, Object order) {
        Declared declared = module.orders().values().stream()
                .filter(known -> known.type().isInstance(order))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("an order must be a record of the game's code"));
        var words = new Words();
        declared.codec().write(order, words);
        return Json.write(Fields.of(declared.name(), FieldWords.read(declared.shape(), words.written())));
    }

    /** Empty for one that this code does not define, or whose fields do not fit. Anybody may have written it. */
    static Optional<dev.sandtable.api.Order> decode(Stage stage, Order order) {
        var to = new Vec(Stage.metres(order.x()), Stage.metres(order.z()));
        return Optional.ofNullable(
                switch (order.kind()) {
                    case MOVE -> new Move(to);
                    case ATTACK_MOVE -> new AttackMove(to);
                    case PATROL -> new Patrol(to);
                    case ATTACK -> new Attack(stage.unitOf(order.target()));
                    case FOLLOW -> new Follow(stage.unitOf(order.target()));
                    case STOP -> new Stop();
                    case HOLD -> new Hold();
                    case GAME -> parse(stage, order.words());
                    case SELECT, GROUP, SKIP, FIRE, EDIT, TEST, LEAVE -> null;
                });
    }

    private static dev.sandtable.api.@Nullable Order parse(Stage stage, String json) {
        try {
            if (Json.parse(json) instanceof Fields named && named.asMap().size() == 1) {
                var only = named.asMap().entrySet().iterator().next();
                if (stage.module.orders().get(only.getKey()) instanceof Declared declared
                        && declared.type().getEnclosingClass() != dev.sandtable.api.Order.class) {
                    return (dev.sandtable.api.Order) declared.codec()
                            .read(
                                    FieldWords.write(declared.name(), declared.shape(), only.getValue(), true)
                                            .written(),
                                    stage);
                }
            }
            return null;
        } catch (IllegalArgumentException | FieldError _) {
            return null;
        }
    }
}
