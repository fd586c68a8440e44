package dev.sandtable.edit;

/** Where units can walk and build. */
public final class SurveyVerbs {
    private SurveyVerbs() {}
}
