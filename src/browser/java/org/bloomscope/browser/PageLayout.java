package org.bloomscope.browser;

import org.teavm.jso.JSBody;

/** The parts of a page's layout that require measurement. Each passes its result to {@code page.css}. */
final class PageLayout {
    private PageLayout() {}

    /**
     * Measures the figure once for each {@code data-layout-key} of {@code main} and each viewport size, and stores the
     * result in {@code --figure-height}. Text that appears later scrolls instead of resizing the figure.
     *
     * <p>The space that the caption reserves for a grade never reduces the canvas below {@code preferredHeight} pixels.
     */
    @JSBody(params = "preferredHeight", script = """
            var main = document.querySelector('main[data-layout-key]');
            if (!main) return;
            var bounds = main.parentNode.getBoundingClientRect();
            var key = [main.dataset.layoutKey, bounds.width, bounds.height].join();
            if (main.dataset.measured === key) return;
            main.removeAttribute('data-measured');
            var figure = main.firstElementChild, canvas = figure.querySelector('.canvas');
            var minHeight = figure.getBoundingClientRect().height;
            var shortfall = canvas && canvas.clientHeight ? Math.max(0, preferredHeight - canvas.clientHeight) : 0;
            main.style.setProperty('--grade-height', '0px');
            var height = Math.min(figure.getBoundingClientRect().height, minHeight + shortfall);
            main.style.removeProperty('--grade-height');
            main.style.setProperty('--figure-height', height + 'px');
            main.setAttribute('data-measured', key);""")
    static native void pinFigureHeight(int preferredHeight);

    /** Scrolls the caption to its grade, or else its verdict, whenever the text of either changes. */
    @JSBody(script = """
            var card = document.getElementById('card');
            if (!card) return;
            var result = card.querySelector('#mark') || card.querySelector('#verdict');
            var text = result ? result.parentNode.textContent : '', key = card.parentNode.dataset.layoutKey;
            if (card.dataset.key !== key) card.parentNode.scrollTop = card.scrollTop = 0;
            if (result && card.dataset.result !== text && (result.id === 'mark' || !card.querySelector('.note'))) {
                [card, card.parentNode].forEach(function(container) {
                    var target = result.getBoundingClientRect(), bounds = container.getBoundingClientRect();
                    container.scrollTop += Math.max(0, Math.min(target.top - bounds.top, target.bottom + 16 - bounds.bottom));
                });
            }
            card.dataset.key = key;
            card.dataset.result = text;""")
    static native void scrollToResult();

    /** Sets {@code data-more-above} and {@code data-more-below} on each scroll container that has hidden content. */
    @JSBody(script = """
            document.querySelectorAll('.app .scrollable').forEach(function(container) {
                container.toggleAttribute('data-more-above', container.scrollTop > 2);
                container.toggleAttribute('data-more-below',
                        container.scrollHeight - container.clientHeight - container.scrollTop > 2);
            });""")
    static native void updateScrollIndicators();

    /** Scrolls the focused text field into view, since an on-screen keyboard may have just covered it. */
    @JSBody(script = """
            var field = document.activeElement;
            if (field && field.matches('input:not([type=range]), textarea')) field.scrollIntoView({block: 'nearest'});""")
    static native void scrollToFocusedField();

    /** Reduces the font size of each handout page until its content fits one sheet of paper. */
    @JSBody(script = """
            var handout = document.getElementById('handout');
            handout.classList.add('measuring');
            handout.querySelectorAll('.handout-page').forEach(function(page) {
                var containers = [page].concat(Array.from(page.querySelectorAll('.slide, aside')));
                var overflows = function(container) { return container.scrollHeight > container.clientHeight + 1; };
                for (var percent = 95; percent >= 10 && containers.some(overflows); percent -= 5) {
                    page.style.fontSize = percent + '%';
                }
            });
            handout.classList.remove('measuring');""")
    static native void shrinkHandoutToFit();
}
