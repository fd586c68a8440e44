package dev.sandtable.api;

/** What a player sees over the match. Its state is local, and never part of the match. */
public interface Screen {}
