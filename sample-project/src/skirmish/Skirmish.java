package skirmish;

import dev.sandtable.api.Event;
import dev.sandtable.api.Game;
import dev.sandtable.api.Measure;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rules;
import dev.sandtable.api.World;
import java.util.List;
import skirmish.ai.Computer;
import skirmish.query.Ledger;
import skirmish.rules.Beat;
import skirmish.rules.Bonuses;
import skirmish.rules.Casting;
import skirmish.rules.Commands;
import skirmish.rules.Gathering;
import skirmish.rules.Notices;
import skirmish.rules.Training;
import skirmish.rules.Victory;
import skirmish.rules.Work;
import skirmish.state.Contest;

/** The rules of the game. Orders are obeyed at once; everything else takes its turn on one tick of each beat. */
public final class Skirmish implements Rules {
    @Override
    public void start(Game game) {
        Bonuses.refreshAll(game);
        Victory.openContest(game);
        if (game.has(Contest.class)) {
            game.players().forEach(player -> Gathering.start(game, player));
        }
    }

    @Override
    public void reloaded(Game game) {
        Bonuses.refreshAll(game);
    }

    @Override
    public void tick(Game game) {
        game.events(Event.Ordered.class).forEach(ordered -> Commands.obey(game, ordered));
        game.events(Event.Left.class).forEach(left -> Victory.forfeit(game, left.player()));
        game.events(Event.Spawned.class).forEach(spawned -> Bonuses.welcome(game, spawned.unit()));
        Notices.warnOfAttacks(game);
        switch (game.tick() % Beat.TICKS) {
            case 0 -> Work.advance(game);
            case 3 -> Training.advance(game);
            case 6 -> Casting.expire(game);
            case 9 -> Victory.judge(game);
            case 12 -> Computer.play(game);
            default -> {}
        }
    }

    @Override
    public List<Measure> measures(World world, Player player) {
        return Ledger.measures(world, player);
    }
}
