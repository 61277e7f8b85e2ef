package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LabelAbbreviatorTest {
    private static final List<String> LINKS = List.of(
            "https://www.example.com/login", "https://www.example.com/download", "https://www.example.com/about");

    @Test
    void abbreviateKeepsSuffixWhenPrefixesMatch() {
        LabelAbbreviator abbreviator = LabelAbbreviator.forKeyLists(List.of(LINKS));

        assertThat(LINKS.stream().map(TextUtils::abbreviate))
                .containsExactly("https://www.…le.com/login", "https://www.…com/download", "https://www.…le.com/about");
        assertThat(LINKS.stream().map(link -> abbreviator.abbreviateToFit(link, text -> text.length() <= 7)))
                .containsExactly("…/login", "…downl…", "…/about");
        assertThat(LINKS.stream().map(abbreviator::abbreviateForColumn))
                .containsExactly("…om/login", "…download", "…om/about");
    }

    @Test
    void abbreviateKeepsPrefixWhenUnique() {
        LabelAbbreviator abbreviator = LabelAbbreviator.forKeyLists(List.of(List.of("banana", "apple", "apply")));

        assertThat(abbreviator.abbreviateToFit("banana", text -> text.length() <= 4))
                .isEqualTo("ban…");
        assertThat(abbreviator.abbreviateToFit("apple", text -> text.length() <= 4))
                .isEqualTo("…ple");
        assertThat(abbreviator.abbreviateForColumn("internationalization")).isEqualTo("internationalization");
    }

    @Test
    void abbreviateReturnsDistinctLabelsForDistinctKeys() {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            String stem = round % 4 == 0 ? "a".repeat(90) : "https://example.com/a/b?user=👍🏽1234&page=9/".repeat(2);
            Set<String> keys = new LinkedHashSet<>();
            while (keys.size() < 4) {
                StringBuilder key = new StringBuilder(stem);
                key.insert(key.offsetByCodePoints(0, random.nextInt(80)), random.nextInt(3));
                keys.add(random.nextInt(3) == 0 ? stem.substring(0, 80 + random.nextInt(9)) : key.toString());
            }
            LabelAbbreviator abbreviator = LabelAbbreviator.forKeyLists(List.of(List.copyOf(keys)));

            assertThat(keys.stream().map(abbreviator::abbreviate))
                    .doesNotHaveDuplicates()
                    .allMatch(name -> TextUtils.countGraphemes(name) <= 34);
            assertThat(keys.stream().map(abbreviator::abbreviateForColumn)).doesNotHaveDuplicates();
        }
    }
}
