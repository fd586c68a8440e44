package dev.sandtable.render;

import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Look;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The nodes of a figure that spin or aim. They turn after a clip has posed them, about pivots in the pose texture. */
final class Turners {
    private static final int MOST = 255;

    /** With no axis it aims, about the vertical. */
    private record Turner(int node, Look.@Nullable Axis axis, double turnsPerSecond) {}

    private final Figure figure;
    private final List<Turner> turners = new ArrayList<>();
    /** For each matrix of the palette, the turner that it hangs from, counted from 1; 0 for none. */
    private final int[] spunBy;

    private final int[] aimedBy;

    Turners(Figure figure) {
        this.figure = figure;
        Model model = figure.model();
        spunBy = new int[model.paletteSize()];
        aimedBy = new int[model.paletteSize()];
        if (figure.stage() == Look.Stage.RUBBLE) {
            return;
        }
        add(new Turner(Figure.nodeOf(model, figure.look().aimNode()), null, 0), aimedBy);
        for (Look.Spinner spinner : figure.look().spinners()) {

            add(new Turner(Figure.nodeOf(model, spinner.node()), spinner.axis(), spinner.speed() / 360), spunBy);
        }
        for (int[] by : List.of(spunBy, aimedBy)) {
            int slot = 0;
            for (Model.Node node : model.nodes()) {
                if (by[slot] == 0 && node.parent() >= 0) {
                    by[slot] = by[node.parent()];
                }
                slot++;
            }
            for (Model.Skin skin : model.skins()) {
                for (int joint : skin.joints()) {
                    by[slot++] = by[joint];
                }
            }
        }
    }

    private void add(Turner turner, int[] by) {
        if (turner.node >= 0 && turners.size() < MOST) {
            turners.add(turner);
            by[turner.node] = turners.size();
        }
    }

    /** Of the pose texture. */
    int columns() {
        return turners.size() * 2;
    }

    /** Writes the spinner and then the aimer of a vertex that follows this matrix of the palette. */
    void mark(ByteBuffer out, int at, int matrix) {
        out.put(at, (byte) spunBy[matrix]).put(at + 1, (byte) aimedBy[matrix]);
    }

    /** Ends a row of the pose texture. */
    void write(ByteBuffer texels, float[] palette) {
        for (Turner turner : turners.reversed()) {
            Matrix4f matrix = new Matrix4f().set(palette, turner.node * 16).mulLocal(figure.fit());
            var axis = new Vector3f(0, 1, 0);
            if (turner.axis != null
                    && matrix.getColumn(turner.axis.ordinal(), axis).length() > 0) {
                axis.normalize();
            }
            texels.putFloat(matrix.m30())
                    .putFloat(matrix.m31())
                    .putFloat(matrix.m32())
                    .putFloat((float) turner.turnsPerSecond);
            texels.putFloat(axis.x).putFloat(axis.y).putFloat(axis.z).putFloat(0);
        }
    }
}
