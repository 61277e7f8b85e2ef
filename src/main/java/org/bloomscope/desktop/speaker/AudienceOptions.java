package org.bloomscope.desktop.speaker;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The speaker's options for the audience view. */
public final class AudienceOptions {
    /** Whether the audience view is blank. If there is no audience window, this blanks the main window. */
    public final BooleanProperty blanked = new SimpleBooleanProperty();

    /** Whether the audience view is a normal window, for screen sharing. */
    public final BooleanProperty windowed = new SimpleBooleanProperty();

    /** Whether the audience view is on the primary display, which by default is the speaker's. */
    public final BooleanProperty displaysSwapped = new SimpleBooleanProperty();
}
