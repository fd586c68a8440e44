package dev.sandtable.render;

import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;

/**
 * One of the shadow maps, which grow coarser away from the eye.
 *
 * @param projection from the world to its clip space
 * @param casting what can cast a shadow into it
 */
record Cascade(int index, Matrix4fc projection, FrustumIntersection casting, float texelMetres) {}
