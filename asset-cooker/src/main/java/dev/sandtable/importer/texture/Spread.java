package dev.sandtable.importer.texture;

/** The covariance of some pixels' four channels, at any scale. Filled again for each subset. */
final class Spread {
    float rr;
    float gg;
    float bb;
    float aa;
    float rg;
    float rb;
    float ra;
    float gb;
    float ga;
    float ba;

    /** Writes the direction in which the pixels vary most, {@link LineFits#UNIT} long, or 0 if they are all alike. */
    void findAxis(int[][] axis, int lane) {
        boolean green = gg >= rr && gg >= bb && gg >= aa;
        boolean red = rr >= bb && rr >= aa;
        boolean blue = bb >= aa;
        // The widest channel's row is one step of power iteration already, and one more is enough.
        float x = green ? rg : red ? rr : blue ? rb : ra;
        float y = green ? gg : red ? rg : blue ? gb : ga;
        float z = green ? gb : red ? rb : blue ? bb : ba;
        float w = green ? ga : red ? ra : blue ? ba : aa;
        float r = rr * x + rg * y + rb * z + ra * w;
        float g = rg * x + gg * y + gb * z + ga * w;
        float b = rb * x + gb * y + bb * z + ba * w;
        float a = ra * x + ga * y + ba * z + aa * w;
        float toUnit = LineFits.UNIT / (float) Math.sqrt(r * r + g * g + b * b + a * a + 1e-3f);
        axis[0][lane] = (int) (r * toUnit);
        axis[1][lane] = (int) (g * toUnit);
        axis[2][lane] = (int) (b * toUnit);
        axis[3][lane] = (int) (a * toUnit);
    }

    /** Takes out the colour's variance along an axis, so that {@link #findAxis} gives the next one. */
    void remove(int[][] axis, int lane) {
        float r = axis[0][lane];
        float g = axis[1][lane];
        float b = axis[2][lane];
        float scale = 1 / (r * r + g * g + b * b + 1);
        float x = (rr * r + rg * g + rb * b) * scale;
        float y = (rg * r + gg * g + gb * b) * scale;
        float z = (rb * r + gb * g + bb * b) * scale;
        float along = (x * r + y * g + z * b) * scale;
        rr = Math.abs(rr + (along * r - 2 * x) * r);
        gg = Math.abs(gg + (along * g - 2 * y) * g);
        bb = Math.abs(bb + (along * b - 2 * z) * b);
        rg += along * r * g - x * g - y * r;
        rb += along * r * b - x * b - z * r;
        gb += along * g * b - y * b - z * g;
    }
}
