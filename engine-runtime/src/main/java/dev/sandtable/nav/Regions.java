package dev.sandtable.nav;

import java.util.Arrays;

/** Numbers the connected areas that are open to one size of unit. Only the equality of two numbers means anything. */
final class Regions {
    private final int side;
    private final byte[] clearance;
    private final int size;
    private final int[] labels;

    /** The smallest label that each is joined to, or a step towards it while cells are being added. */
    private int[] joined = new int[64];

    private int labelCount = 1;

    Regions(int side, byte[] clearance, int size) {
        this.side = side;
        this.clearance = clearance;
        this.size = size;
        labels = new int[side * side];
        addOpened(0, 0, side - 1, side - 1);
    }

    /** 0 where the cell is closed. */
    int at(int cell) {
        return joined[labels[cell]];
    }

    boolean isEmpty() {
        return labelCount == 1;
    }

    /** Takes in the cells of a rectangle that have become open, which can only join regions. */
    void addOpened(int x0, int z0, int x1, int z1) {
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                int cell = z * side + x;
                if (clearance[cell] >= size && labels[cell] == 0) {
                    int label = join(x > 0 ? labels[cell - 1] : 0, z > 0 ? labels[cell - side] : 0);
                    label = join(label, x < side - 1 ? labels[cell + 1] : 0);
                    label = join(label, z < side - 1 ? labels[cell + side] : 0);
                    labels[cell] = label == 0 ? newLabel() : label;
                }
            }
        }
        for (int label = 1; label < labelCount; label++) {
            joined[label] = joined[joined[label]];
        }
    }

    private int newLabel() {
        if (labelCount == joined.length) {
            joined = Arrays.copyOf(joined, labelCount * 2);
        }
        joined[labelCount] = labelCount;
        return labelCount++;
    }

    private int join(int a, int b) {
        if (a == 0 || b == 0 || a == b) {
            return Math.max(a, b);
        }
        int first = root(a);
        int second = root(b);
        joined[Math.max(first, second)] = Math.min(first, second);
        return Math.min(first, second);
    }

    private int root(int label) {
        int at = label;
        while (joined[at] != at) {
            joined[at] = joined[joined[at]];
            at = joined[at];
        }
        return at;
    }
}
