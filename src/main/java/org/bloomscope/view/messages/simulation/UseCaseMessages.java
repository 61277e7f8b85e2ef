package org.bloomscope.view.messages.simulation;

import org.bloomscope.analysis.simulation.RequestResult;
import org.bloomscope.analysis.simulation.UseCase;

/**
 * The labels of one use case, and the text for each outcome.
 *
 * @param unfiltered the label of the traffic that reaches the store when there is no filter
 * @param trueNegative the text for a negative answer
 * @param truePositive the text for a positive answer when the key is present
 * @param falsePositive the text for a positive answer when the key is absent
 */
public record UseCaseMessages(
        String tab,
        String history,
        ControlLabels controls,
        String sender,
        String store,
        String unfiltered,
        ResultText trueNegative,
        ResultText truePositive,
        ResultText falsePositive) {

    /** The labels of the input fields and the request buttons. */
    public record ControlLabels(String keys, String absent, String prompt, String send, String known) {}

    /**
     * The text for one outcome. {@code brief} follows a count in the diagram, {@code result} follows the key in a
     * headline, and {@code explanation} appears below the headline.
     */
    public record ResultText(String brief, String result, String explanation) {}

    public static UseCaseMessages of(UseCase useCase) {
        return switch (useCase) {
            case SIGNUP ->
                new UseCaseMessages(
                        "Sign-up form",
                        "Is this username taken? The database confirms each “possibly”.",
                        new ControlLabels(
                                "Names taken", "Queries for absent keys", "Type a username", "Check", "A taken name"),
                        "Form",
                        "Database",
                        "looked up",
                        new ResultText(
                                "free, no query",
                                "is available",
                                "The filter said “definitely not”, so the database was not asked."),
                        new ResultText(
                                "taken",
                                "is taken",
                                "The filter said “possibly”, so the database was asked, and had it."),
                        new ResultText(
                                "free, but queried",
                                "is available",
                                "The database was asked, and had no such name: one needless query."));
            case LINKS ->
                new UseCaseMessages(
                        "Link check",
                        "Until about 2012, Chrome kept a filter of malicious links.",
                        new ControlLabels(
                                "Malicious links", "Queries for absent keys", "Type a link", "Visit", "A bad link"),
                        "Browser",
                        "Server",
                        "checked first",
                        new ResultText(
                                "safe, opened at once",
                                "opens at once",
                                "The filter said “definitely not”, so the server was not called."),
                        new ResultText(
                                "malicious, blocked",
                                "is blocked",
                                "The filter said “possibly”, and the server confirmed it."),
                        new ResultText(
                                "safe, but delayed",
                                "opens after a check",
                                "The server was called, and the link was not on its list: one needless call."));
            case STORAGE ->
                new UseCaseMessages(
                        "Database read",
                        "Bigtable, Cassandra and HBase keep a filter for each file on disk.",
                        new ControlLabels(
                                "Keys in six files", "Queries for absent keys", "Type a key", "Read", "A stored key"),
                        "Query",
                        "Files",
                        "read in turn",
                        new ResultText(
                                "skipped",
                                "is in no file",
                                "Every filter said “definitely not”, so no file was opened."),
                        new ResultText("read, key found", "was found", "Only the file that holds it was opened."),
                        new ResultText(
                                "read for nothing",
                                "is in no file",
                                "A filter said “possibly”, and its file was opened for nothing."));
            case CACHE ->
                new UseCaseMessages(
                        "Web cache",
                        "In 2015, Akamai’s caches wrote a URL to disk only on its second request.",
                        new ControlLabels(
                                "URLs cached at first", "Queries for absent keys", "Type a URL", "Request", "A repeat"),
                        "Visitors",
                        "Disk",
                        "new, written",
                        new ResultText(
                                "new, not written",
                                "is not cached",
                                "This is its first request, so nothing is written. The filter remembers it for next time."),
                        new ResultText(
                                "served from disk",
                                "is served from disk",
                                "It was cached before, so nothing is fetched or written."),
                        new ResultText(
                                "written too soon",
                                "is cached too soon",
                                "This is its first request, but the filter said “possibly”, so it was written to disk."));
            case FEED ->
                new UseCaseMessages(
                        "Reading feed",
                        "Medium kept articles already read out of a feed. The sure answer is “not read”.",
                        new ControlLabels(
                                "Articles read",
                                "Queries for absent keys",
                                "Type an article",
                                "Suggest",
                                "One already read"),
                        "Feed",
                        "History",
                        "looked up",
                        new ResultText(
                                "unread, shown",
                                "is shown",
                                "“Definitely not” is certain: the reader has not read it. No history was looked up."),
                        new ResultText(
                                "read, so hidden",
                                "is hidden",
                                "The reader really has read it. No history was looked up."),
                        new ResultText(
                                "unread, but hidden",
                                "is hidden",
                                "The reader has never read it. Nothing checks afterwards, so it stays hidden."));
        };
    }

    /** The text for a cache's second request for a URL. */
    static final ResultText FETCHED_AGAIN = new ResultText(
            "fetched again",
            "is fetched again",
            "Its first request was not kept, so this one costs an extra fetch. Now it is written to disk.");

    ResultText getResultText(RequestResult requestResult) {
        return switch (requestResult.getOutcome()) {
            case TRUE_POSITIVE -> requestResult.extraFetch() ? FETCHED_AGAIN : truePositive;
            case FALSE_POSITIVE -> falsePositive;
            case TRUE_NEGATIVE, FALSE_NEGATIVE -> trueNegative;
            case UNKNOWN -> throw new IllegalStateException("A simulation knows every key.");
        };
    }
}
