package dev.sandtable.render;

/**
 * Chooses how each frame is drawn, from how long the last ones took. A fast device always draws in full. A slow one
 * draws drafts while the world changes, as small as it must, and the full picture when asked to rest.
 */
final class Pace {
    /** A device that draws a full frame within this needs no drafts. */
    private static final double FAST_MILLIS = 36;
    /** What a draft should take. */
    private static final double DRAFT_MILLIS = 50;

    private static final double[] SCALES = {1, 0.8, 0.64, 0.5, 0.4, 0.32, 0.25};
    private static final int LEAST_HEIGHT = 360;

    /** A frame's size and quality. */
    record Plan(int width, int height, Quality quality) {}

    private double fullMillis;
    private double draftMillis = DRAFT_MILLIS;
    private int step;

    Pace(boolean software) {
        fullMillis = software ? 4 * FAST_MILLIS : 0;
        step = software ? 2 : 0;
    }

    static Plan full(int width, int height) {
        return new Plan(width, height, Quality.FULL);
    }

    Plan moving(int width, int height) {
        if (fullMillis <= FAST_MILLIS) {
            return full(width, height);
        }
        double least = Math.min((double) LEAST_HEIGHT / height, 1);
        while (step > 0 && SCALES[step - 1] <= least) {
            step--;
        }
        double scale = Math.max(SCALES[step], least);
        return new Plan((int) Math.max(Math.round(width * scale), 1), (int) Math.round(height * scale), Quality.DRAFT);
    }

    /** Takes the time of a frame that drew its world and compiled nothing. */
    void took(Plan plan, double millis) {
        if (plan.quality == Quality.FULL) {
            // One hitch, such as a model loading, must not send a fast device to drafts.
            fullMillis += (Math.min(millis, 4 * FAST_MILLIS) - fullMillis) * (millis < FAST_MILLIS / 2 ? 0.6 : 0.15);
            return;
        }
        draftMillis += (Math.min(millis, 3 * DRAFT_MILLIS) - draftMillis) * 0.25;
        // A step up costs about 1.6 times as much, so the gap between the two limits keeps the size from hunting.
        if (draftMillis > DRAFT_MILLIS * 1.25 && step < SCALES.length - 1) {
            step++;
            draftMillis = DRAFT_MILLIS;
        } else if (draftMillis < DRAFT_MILLIS * 0.6 && step > 0) {
            step--;
            draftMillis = DRAFT_MILLIS;
        } else if (draftMillis < FAST_MILLIS / 2 && step == 0) {
            // A game never rests, so this is its only way back after a slow spell.
            fullMillis = Math.min(fullMillis, draftMillis * 4);
        }
    }
}
