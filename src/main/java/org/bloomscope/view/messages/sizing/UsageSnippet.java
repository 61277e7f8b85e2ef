package org.bloomscope.view.messages.sizing;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * The code that creates a filter in a production system.
 *
 * @param code one or more lines, or an empty string if the system cannot create this filter
 * @param differences how that system's filter differs from Bloomscope's
 */
public record UsageSnippet(
        @JsonProperty("system") String system,
        @JsonProperty("code") String code,
        @JsonProperty("differences") String differences) {}
