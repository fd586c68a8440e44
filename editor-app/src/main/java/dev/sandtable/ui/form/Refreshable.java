package dev.sandtable.ui.form;

/** A control that can read its model again, leaving the focus and any typing alone. */
public interface Refreshable {
    void refresh();
}
