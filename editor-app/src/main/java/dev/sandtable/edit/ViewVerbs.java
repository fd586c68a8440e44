package dev.sandtable.edit;

/** Camera bookmarks. */
public final class ViewVerbs {
    private ViewVerbs() {}
}
