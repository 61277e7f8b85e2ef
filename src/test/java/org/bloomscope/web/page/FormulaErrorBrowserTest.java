package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ExportedSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests that a hash formula's error message is visible in a phone-sized viewport. */
class FormulaErrorBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    @Test
    void errorIsVisibleWhenFieldIsAtBottomOfFormOrFormIsClosed() {
        BROWSER.open(ExportedSite.getPage("explore.html"), 390, 664);
        BROWSER.waitUntilLive();
        BROWSER.click("#clear", "#settings", "#scheme option:last-child", "#formula-2");
        BROWSER.getDriver()
                .executeScript("document.activeElement.select(); document.activeElement.scrollIntoView(false)");

        BROWSER.pressKeys("3x + foo");

        assertThat(BROWSER.getText("#formula-row-2")).contains("“foo” is not a name", "The filter still uses 3x.");
        assertThat(isVisible("#formula-2")).isTrue();
        assertThat(isVisible("#formula-row-2 p.problem")).isTrue();

        BROWSER.click("#settings");

        assertThat(BROWSER.getText("#hash-warning")).isEqualTo("Hash 2 has an error. The filter still uses 3x.");
        assertThat(isVisible("#hash-warning")).isTrue();
    }

    /** Whether the element is the topmost one at its own center, which it is not when a scroll container clips it. */
    private static boolean isVisible(String selector) {
        return Boolean.TRUE.equals(BROWSER.getDriver().executeScript("""
                const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
                return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                """, selector));
    }
}
