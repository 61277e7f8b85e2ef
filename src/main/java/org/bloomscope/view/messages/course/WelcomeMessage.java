package org.bloomscope.view.messages.course;

import org.bloomscope.view.messages.verdict.Verdict;

/** The message that a new user sees after the three sample keys are added. */
public final class WelcomeMessage {
    public static final Verdict VERDICT = Verdict.of(
            Verdict.Tone.CHANGED,
            "A Bloom filter remembers words as a few bits",
            "It can say “definitely not” or “possibly”. Check mango, then kiwi: neither went in.");

    private WelcomeMessage() {}
}
