package org.bloomscope.lesson.viewmodel;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.course.CodeHighlight;
import org.bloomscope.view.messages.course.CodeListing;

/**
 * The content of the panel that shows the filter's source code and the values of its variables.
 *
 * @param supportsMasks whether the listing has a variant that uses bit masks
 */
public record CodeViewModel(List<CodeHighlight.Line> lines, List<String> variables, boolean supportsMasks) {
    /** If {@code isBrief} is true, the only operation listed is the one that is running. */
    public static CodeViewModel of(
            PlaybackSnapshot snapshot, PanelSelection panel, boolean isBrief, Notation notation) {
        CodeListing listing = CodeListing.of(snapshot.getState().getConfig().kind(), panel.language(), notation);
        boolean usesMasks = panel.usesMasks() && listing.hasMasks();
        return new CodeViewModel(
                CodeHighlight.createLines(listing, snapshot, usesMasks, isBrief),
                CodeListing.formatVariables(snapshot, usesMasks),
                listing.hasMasks());
    }
}
