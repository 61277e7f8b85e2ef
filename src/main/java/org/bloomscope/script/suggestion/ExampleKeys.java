package org.bloomscope.script.suggestion;

import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** The non-members that Explore offers to check against the three sample keys. */
public final class ExampleKeys {
    /** A false positive on exactly the bits of apple. */
    private static final String SINGLE_OWNER_KEY = "mango";

    /** A false positive on bits of banana and apple, which shows that it need not match any one key. */
    private static final String TWO_OWNER_KEY = "horse";

    private ExampleKeys() {}

    /** Returns horse if mango is the last of the two whose check has finished by {@code snapshot}, or else mango. */
    public static String getNextFalsePositive(ExecutionHistory history, PlaybackSnapshot snapshot) {
        int lastFinishedStep = snapshot.isFinished() ? snapshot.stepNumber() : snapshot.stepNumber() - 1;
        for (int step = Math.min(history.size(), lastFinishedStep); step >= 1; step--) {
            if (history.getStep(step).getCommand() instanceof Command.Check(String key, boolean _)
                    && (key.equals(SINGLE_OWNER_KEY) || key.equals(TWO_OWNER_KEY))) {
                return key.equals(SINGLE_OWNER_KEY) ? TWO_OWNER_KEY : SINGLE_OWNER_KEY;
            }
        }
        return SINGLE_OWNER_KEY;
    }
}
