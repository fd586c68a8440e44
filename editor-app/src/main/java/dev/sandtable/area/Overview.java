package dev.sandtable.area;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.PropType;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Picture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws a plan of a level, north up and lit from the north-west. It needs no art and no GPU, and is safe on any thread. */
public final class Overview {
    /** For ground whose look is in a texture: the usual colour of the first word that its name holds. */
    private static final List<Map.Entry<String, Integer>> GROUNDS = List.of(
            Map.entry("snow", 0xeef2f6),
            Map.entry("sand", 0xd9c58c),
            Map.entry("rock", 0x8a8680),
            Map.entry("stone", 0x8a8680),
            Map.entry("cobble", 0xa39d92),
            Map.entry("dirt", 0xa07c50),
            Map.entry("mud", 0x77603f),
            Map.entry("forest", 0x527238),
            Map.entry("meadow", 0x93ad52));

    private static final int GRASS = 0x74a04a;
    private static final int[] RELIEF = {0x5c8f55, 0x9bb068, 0xcdbb82, 0xa58c6f, 0xf4f4f4};
    private static final int ROCK_FACE = 0x4e463f;
    private static final int SHALLOW = 0x6cb6c9;
    private static final int DEEP = 0x2b6198;
    private static final int SCENERY = 0x24481f;
    private static final int LARGE_PROP = 0xf2c230;

    private final Level level;
    private final Ground ground;
    private final Area area;
    private final double metresPerPixel;
    private final int width;
    private final int height;
    private final int[] pixels;

    private Overview(Level level, Area area, int longerSide) {
        this.level = level;
        this.ground = Ground.of(level);
        this.area = area;
        metresPerPixel = (double) Math.max(area.width(), area.depth()) / longerSide;
        width = Math.max(1, (int) Math.round(area.width() / metresPerPixel));
        height = Math.max(1, (int) Math.round(area.depth() / metresPerPixel));
        pixels = new int[width * height];
    }

    /** The whole map, with its border of scenery dimmed. */
    public static Picture of(Level level, Catalog catalog, int side) {
        return of(level, catalog, new Area(0, 0, level.size(), level.size()), side);
    }

    /** A part of the map. */
    public static Picture of(Level level, Catalog catalog, Area part, int longerSide) {
        var plan = new Overview(level, part, longerSide);
        int[] colours = plan.colours(catalog);
        Area playable = level.playable();
        plan.fill((x, z) -> 0xff000000 | mix(plan.surface(x, z, colours), 0, playable.holds(x, z) ? 0 : 0.45));
        return plan.marked(level.entities(), catalog);
    }

    /** Clear outside its outline. */
    public static Picture of(Clipping clipping, Catalog catalog, int longerSide) {
        var plan = new Overview(clipping.source(), clipping.region().bounds(), longerSide);
        int[] colours = plan.colours(catalog);
        plan.fill((x, z) -> clipping.region().holds(new Point(x, z)) ? 0xff000000 | plan.surface(x, z, colours) : 0);
        return plan.marked(clipping.entities(), catalog);
    }

    /** Heights alone, from green at {@code low} metres to white at {@code high}. */
    public static Picture relief(Level level, double low, double high, int side) {
        var plan = new Overview(level, new Area(0, 0, level.size(), level.size()), side);
        plan.fill((x, z) -> {
            double up = Math.clamp(high == low ? 0 : (plan.ground.heightAt(x, z) - low) / (high - low), 0, 0.999)
                    * (RELIEF.length - 1);
            return 0xff000000 | plan.lit(mix(RELIEF[(int) up], RELIEF[(int) up + 1], up % 1), x, z);
        });
        return new Picture(side, side, plan.pixels);
    }

    private interface Shader {
        int at(double x, double z);
    }

    private void fill(Shader shader) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                pixels[row * width + column] =
                        shader.at(area.x() + (column + 0.5) * metresPerPixel, area.z() + (row + 0.5) * metresPerPixel);
            }
        }
    }

    private int[] colours(Catalog catalog) {
        return ground.grounds().stream()
                .mapToInt(name -> catalog.find(name, GroundType.class)
                        .filter(type -> type.albedo().isEmpty() && type.tint().rgb() != 0xffffff)
                        .map(type -> type.tint().rgb())
                        .or(() -> GROUNDS.stream()
                                .filter(usual -> name.toLowerCase(Locale.ROOT).contains(usual.getKey()))
                                .map(Map.Entry::getValue)
                                .findFirst())
                        .orElse(GRASS))
                .toArray();
    }

    private int surface(double x, double z, int[] colours) {
        double depth = ground.surface((int) Math.round(x), (int) Math.round(z)) / (double) Terrain.STEPS_PER_METRE
                - ground.heightAt(x, z);
        if (depth > 0) {
            return mix(SHALLOW, DEEP, Math.min(1, depth / 1.6));
        }
        if (ground.isCliff((int) x, (int) z)) {
            return ROCK_FACE;
        }
        int sample = ground.paint((int) (x * Paint.SAMPLES_PER_TILE), (int) (z * Paint.SAMPLES_PER_TILE));
        double first = Paint.firstWeight(sample);
        int under = mix(
                colours[0],
                colours[Paint.secondType(sample)],
                Paint.secondWeight(sample) / Math.max(1, Paint.FULL - first));
        int colour = mix(under, colours[Paint.firstType(sample)], first / Paint.FULL);
        int plateau = Cliff.level(ground.cliff((int) x, (int) z)) - Cliff.GROUND_LEVEL;
        return lit(mix(colour, plateau > 0 ? 0xfff8d8 : 0, Math.min(0.5, Math.abs(plateau) * 0.14)), x, z);
    }

    private int lit(int colour, double x, double z) {
        double reach = Math.max(0.5, metresPerPixel / 2);
        double rise = (ground.heightAt(x + reach, z + reach) - ground.heightAt(x - reach, z - reach)) / (2 * reach);
        double light = rise / (1 + Math.abs(rise));
        return light > 0 ? mix(colour, 0xfffbe8, light * 0.55) : mix(colour, 0x141c30, -light * 0.9);
    }

    private Picture marked(Iterable<Entity> entities, Catalog catalog) {
        var owned = new ArrayList<Entity>();
        for (Entity entity : entities) {
            PropType prop = catalog.find(entity.type(), PropType.class).orElse(null);
            if (prop == null || entity.player() != 0) {
                owned.add(entity);
            } else if (prop.footprint().blocks()) {
                boolean large =
                        Math.min(prop.footprint().width(), prop.footprint().depth()) >= 3.5;
                dot(
                        entity,
                        large ? 3 : 0.6,
                        prop.footprint().width() * (large ? 0.5 : 0.65),
                        large ? LARGE_PROP : SCENERY);
            }
        }
        owned.sort(Comparator.comparing(entity -> entity.type().equals(Entity.START)));
        for (Entity entity : owned) {
            boolean start = entity.type().equals(Entity.START);
            double radius = catalog.find(entity.type(), BuildingType.class)
                    .map(type -> type.footprint().width() / 2)
                    .orElse(0.6);
            if (start) {
                dot(entity, 8, 0, 0xffffff);
            }
            dot(
                    entity,
                    start ? 6 : 1.2,
                    radius,
                    level.player(entity.player()).colour().rgb());
        }
        return new Picture(width, height, pixels);
    }

    private void dot(Entity entity, double leastPixels, double metres, int colour) {
        double radius = Math.max(leastPixels, metres / metresPerPixel);
        double x = (entity.x() - area.x()) / metresPerPixel;
        double y = (entity.z() - area.z()) / metresPerPixel;
        for (int row = (int) Math.max(0, y - radius - 1); row < Math.min(height, y + radius + 1); row++) {
            for (int column = (int) Math.max(0, x - radius - 1); column < Math.min(width, x + radius + 1); column++) {
                double cover = Math.min(1, radius + 0.5 - Math.hypot(column + 0.5 - x, row + 0.5 - y));
                int under = pixels[row * width + column];
                if (cover > 0) {
                    pixels[row * width + column] = (under & 0xff000000) | mix(under, colour, cover);
                }
            }
        }
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
        }
        return mixed;
    }
}
