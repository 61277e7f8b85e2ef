package org.bloomscope.analysis.simulation;

import org.bloomscope.common.text.NamedConstant;

/** The five simulated systems. Each defines its policy, store count and keys. */
public enum UseCase implements NamedConstant {
    SIGNUP("signup", Policy.CONFIRM, 1, 10_000, 0.9, "@_&#", "database query"),
    LINKS("links", Policy.CONFIRM, 1, 10_000, 0.99, "@-&.example/#", "server call"),
    STORAGE("storage", Policy.CONFIRM, 6, 12_000, 0.3, "&:@:#", "disk read"),
    CACHE("cache", Policy.LEARN, 1, 0, 0.65, "example.com/@-&#.jpg", "disk write"),
    FEED("feed", Policy.TRUST, 1, 2_000, 0.8, "example.org/@-&-#", "history lookup");

    /** How the system handles a positive result. */
    public enum Policy {
        /** Queries the exact store. */
        CONFIRM,
        /** Writes the entry to disk. Every request is also added to the filter. */
        LEARN,
        /** Accepts the result without verification. */
        TRUST
    }

    private final String storedName;

    private final Policy policy;
    private final int storeCount;
    private final int defaultKeyCount;
    private final double defaultAbsentFraction;
    private final String keyPattern;
    private final String operation;

    UseCase(
            String storedName,
            Policy policy,
            int storeCount,
            int defaultKeyCount,
            double defaultAbsentFraction,
            String keyPattern,
            String operation) {
        this.storedName = storedName;
        this.policy = policy;
        this.storeCount = storeCount;
        this.defaultKeyCount = defaultKeyCount;
        this.defaultAbsentFraction = defaultAbsentFraction;
        this.keyPattern = keyPattern;
        this.operation = operation;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    public Policy getPolicy() {
        return policy;
    }

    public int getStoreCount() {
        return storeCount;
    }

    int getDefaultKeyCount() {
        return defaultKeyCount;
    }

    double getDefaultAbsentFraction() {
        return defaultAbsentFraction;
    }

    String getKeyPattern() {
        return keyPattern;
    }

    /** Returns the name of the slow operation that is counted. */
    public String getOperation() {
        return operation;
    }
}
