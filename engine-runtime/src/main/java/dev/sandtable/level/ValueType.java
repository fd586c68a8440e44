package dev.sandtable.level;

/** What a variable holds, a blank takes or a word gives. */
public enum ValueType {
    NUMBER,
    BOOLEAN,
    TEXT,
    UNIT,
    GROUP,
    PLAYER,
    TYPE,
    POINT,
    REGION,
    ROUTE,
    CAMERA,
    TRIGGER,
    TIMER
}
