package org.bloomscope.view.messages.verdict;

import java.util.Optional;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.verdict.Verdict.Tone;
import org.bloomscope.view.registry.KindViews;

/** Creates the caption below the board for a snapshot: the verdict, or a description of the operation in progress. */
public final class Captions {
    private static final Verdict BLANK = Verdict.of(Tone.QUIET, "", "");

    private final PlaybackSnapshot snapshot;
    private final FilterMessages messages;

    private Captions(PlaybackSnapshot snapshot) {
        this.snapshot = snapshot;
        messages = KindViews.getMessages(snapshot);
    }

    public static Verdict createCaption(PlaybackSnapshot snapshot) {
        return snapshot.isFinished()
                ? StepVerdicts.createVerdict(snapshot.displayedStep())
                : new Captions(snapshot).describeCommand();
    }

    private Verdict describeCommand() {
        return switch (snapshot.step().getCommand()) {
            case Command.Add add -> describeOperation(isNotStarted() ? "About to add" : "Adding", add);
            case Command.Check check -> describeOperation(isNotStarted() ? "About to check" : "Checking", check);
            case Command.Remove remove -> describeOperation(isNotStarted() ? "About to remove" : "Removing", remove);
            case Command.AddAll list ->
                Verdict.of(
                        Tone.QUIET,
                        (isNotStarted() ? "About to add " : "Adding ")
                                + NumberFormats.formatCount(list.keys().size(), "key"),
                        "Watch the filter fill.");
            case Command.Combine combine ->
                Verdict.of(
                        Tone.QUIET,
                        "Taking the " + EnumNames.format(combine.operation()) + " of two filters",
                        messages.describeOperation(combine.operation()));
            // These commands finish in one frame, so they need no caption.
            case Command.CheckAll _,
                    Command.Configure _,
                    Command.Define _,
                    Command.Load _,
                    Command.Reset _,
                    Command.Clear _,
                    Command.ShowNote _ -> BLANK;
        };
    }

    private boolean isNotStarted() {
        return snapshot.frame().phase() == Frame.Phase.START;
    }

    private Verdict describeOperation(String verb, Command.KeyCommand command) {
        String headline = verb + " " + snapshot.step().createAbbreviator().quote(command.key());
        String defaultCaption = messages.getDefaultCaption(snapshot);
        return new Verdict(
                Tone.QUIET,
                headline,
                "",
                formatEventDetail(true).orElse(defaultCaption),
                false,
                formatEventDetail(false).orElse(defaultCaption));
    }

    private Optional<String> formatEventDetail(boolean includesKeys) {
        return snapshot.getCurrentEvent()
                .map(event -> messages.formatCaption(snapshot, event, includesKeys))
                .filter(text -> !text.isEmpty());
    }
}
