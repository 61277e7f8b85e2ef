package org.bloomscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ElementIdsTest {
    private final ElementIds ids = ElementIds.forWindow();

    @ParameterizedTest
    @ValueSource(strings = {"dialog", "noteField", "speaker", "hash-1", "owner-7"})
    void assertMissingIdsKnownPassesWhenSourceAssignsId(String id) {
        ids.recordLookup(id, Optional.empty());
        assertThatNoException().isThrownBy(ids::assertMissingIdsKnown);
    }

    /** "primary" is a style class, and only pages have "second-words". */
    @ParameterizedTest
    @ValueSource(strings = {"renamedDialog", "primary", "second-words"})
    void assertMissingIdsKnownFailsWhenIdIsUnknown(String id) {
        ids.recordLookup(id, Optional.empty());
        assertThatThrownBy(ids::assertMissingIdsKnown).hasMessageContaining("Unknown id \"" + id + "\"");
    }

    @Test
    void assertKnownLabelFailsWhenLabelIsNotInSource() {
        ElementIds.assertKnownLabel("Skip");
        assertThatThrownBy(() -> ElementIds.assertKnownLabel("Skip it all")).hasMessageContaining("Unknown label");
    }

    @Test
    void assertMissingIdsKnownPassesWhenComputedIdIsSeenLater() {
        assertThat(ids.recordLookup("computed-2", Optional.empty())).isEmpty();
        assertThatThrownBy(ids::assertMissingIdsKnown).isInstanceOf(AssertionError.class);
        assertThat(ids.recordLookup("computed-1", Optional.of("element"))).contains("element");
        assertThatNoException().isThrownBy(ids::assertMissingIdsKnown);
    }
}
