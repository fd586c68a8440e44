package dev.sandtable.core.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a field (or each item of a list) names, so that the inspector can offer the choices. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Names {
    Subject value();

    enum Subject {
        MODEL,
        TEXTURE,
        CLIP,
        NODE,
        /** Any node, whether or not it draws something. */
        JOINT,
        SURFACE_SHADER,
        MATERIAL,
        PLACEABLE_TYPE,
        WEAPON_TYPE,
        /** Any type or template. */
        PARENT,
        GROUND_TYPE,
        EFFECT_TYPE,
        /** A sound file. */
        SOUND,
        SOUND_TYPE,
        PLAYER,
        LEVEL
    }
}
