package org.bloomscope.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLElement;

/** Browser API calls that have no TeaVM binding, or that may throw in a sandboxed page. */
final class Dom {
    private Dom() {}

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (denied) { return null; }")
    static native @Nullable String getStoredItem(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); } catch (denied) {}")
    static native void setStoredItem(String key, String value);

    @JSBody(params = "hash", script = "try { history.replaceState(null, '', hash); } catch (denied) {}")
    static native void replaceHash(String hash);

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    @JSBody(script = "return performance.now();")
    static native double getCurrentMillis();

    @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
    static native boolean isReducedMotionPreferred();

    @JSBody(script = "return visualViewport.scale > 1;")
    static native boolean isZoomed();

    @JSBody(
            params = "e",
            script =
                    "return !e.key || e.ctrlKey || e.metaKey || e.altKey || e.isComposing ? '' : (e.shiftKey && !/^[0-9]$/.test(e.key) ? 'Shift+' : '') + e.key;")
    static native String getKeyName(Event e);

    @JSBody(
            params = {"e", "axis"},
            script = "return e.changedTouches[0][axis];")
    static native double getTouchCoordinate(Event e, String axis);

    @JSBody(
            params = {"e", "selector"},
            script = "return !!(e.target.closest && e.target.closest(selector));")
    static native boolean isTargetWithin(Event e, String selector);

    @JSBody(
            params = {"e", "on"},
            script = "return (e.clientX || 0) - on.getBoundingClientRect().left;")
    static native double getClickX(Event e, HTMLElement on);

    @JSBody(
            params = {"e", "on"},
            script = "return (e.clientY || 0) - on.getBoundingClientRect().top;")
    static native double getClickY(Event e, HTMLElement on);

    @JSBody(params = "field", script = "return typeof field.value === 'string' ? field.value : '';")
    static native String getValue(HTMLElement field);

    @JSBody(
            params = {"field", "value"},
            script = "if (field.value !== value) field.value = value;")
    static native void setValue(HTMLElement field, String value);

    @JSBody(params = "field", script = "field.select();")
    static native void selectText(HTMLElement field);

    @JSBody(
            params = "id",
            script =
                    "var it = document.getElementById(id); if (it) { it.focus({preventScroll: true}); if (it.select) it.select(); }")
    static native void focus(String id);

    @JSBody(
            params = "id",
            script =
                    "var element = document.getElementById(id); if (element) element.scrollIntoView({block: 'nearest'});")
    static native void scrollIntoView(String id);

    @JSBody(params = "id", script = "var element = document.getElementById(id); if (element) element.click();")
    static native void click(String id);

    @JSBody(script = "return visualViewport;")
    static native EventTarget getVisualViewport();

    @JSBody(params = "element", script = "return element.contains(document.activeElement);")
    static native boolean hasFocus(HTMLElement element);

    @JSBody(params = "dialog", script = "dialog.showModal();")
    static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    static native void closeDialog(HTMLElement dialog);

    @JSBody(
            params = {"parent", "at"},
            script = "return parent.children[at];")
    static native HTMLElement getChild(HTMLElement parent, int at);

    @JSBody(
            params = {"element", "markup"},
            script = "element.outerHTML = markup;")
    static native void setOuterHtml(HTMLElement element, String markup);

    @JSBody(
            params = "row",
            script =
                    "var list = row.closest('aside, ol, nav'); if (list) { var a = row.getBoundingClientRect(), b = list.getBoundingClientRect(); list.scrollTop += Math.min(a.top - b.top, Math.max(0, a.bottom + 8 - b.bottom)); }")
    static native void scrollListToRow(HTMLElement row);
}
