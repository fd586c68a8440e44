package dev.sandtable.edit;

/** Ground types that lay themselves. */
public final class RuleVerbs {
    private RuleVerbs() {}
}
