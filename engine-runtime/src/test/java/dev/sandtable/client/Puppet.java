package dev.sandtable.client;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Screen;

/** A screen that is loaded as a game's is, and does what a test tells it to. */
public final class Puppet implements Screen {
    @Override
    public void start(Frame frame) {
        Sitting.CALLS.add("start");
    }

    @Override
    public void reloaded(Frame frame) {
        Sitting.CALLS.add("reloaded");
    }

    @Override
    public void draw(Frame frame) {
        Sitting.script.accept(frame);
    }

    @Override
    public void stop() {
        Sitting.CALLS.add("stop");
    }
}
