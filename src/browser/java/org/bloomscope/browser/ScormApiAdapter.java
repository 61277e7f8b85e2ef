package org.bloomscope.browser;

import java.util.Optional;
import org.bloomscope.web.scorm.ScormApi;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Adapts an LMS's SCORM {@code API} object. Access to a cross-origin window throws, so each lookup is guarded. */
final class ScormApiAdapter implements ScormApi {
    private final JSObject api;
    private final JSObject siteWindow;

    private ScormApiAdapter(JSObject api, JSObject siteWindow) {
        this.siteWindow = siteWindow;
        this.api = api;
    }

    /**
     * Finds the API as SCORM 1.2 specifies: in this window and its ancestors, and then in the opener and its ancestors.
     */
    static Optional<ScormApi> find() {
        return findFrom(getCurrentWindow()).or(() -> findFrom(getOpener()));
    }

    private static Optional<ScormApi> findFrom(@Nullable JSObject start) {
        for (JSObject window = start; window != null; window = getParentWindow(window)) {
            JSObject api = getApi(window);
            if (api != null) {
                return Optional.of(new ScormApiAdapter(api, window));
            }
        }
        return Optional.empty();
    }

    @Override
    public String call(String function, String... arguments) {
        return call(api, function, arguments);
    }

    @JSBody(
            params = {"api", "name", "values"},
            script =
                    "try { var result = api[name].apply(api, values); return result == null ? '' : String(result); } catch (failure) { return ''; }")
    private static native String call(JSObject api, String name, String[] values);

    @Override
    public boolean commit() {
        return commitWithoutBeacon(api, siteWindow);
    }

    /**
     * When its request fails, Moodle sends a beacon, which has no response, and returns "true". That also happens while the browser
     * believes that it is online, so the site's {@code sendBeacon} is observed for the duration of the call.
     */
    @JSBody(
            params = {"api", "siteWindow"},
            script = """
            var siteNavigator = siteWindow.navigator, sendBeacon = siteNavigator.sendBeacon, usedBeacon = false;
            siteNavigator.sendBeacon = function() {
                usedBeacon = true;
                return sendBeacon.apply(siteNavigator, arguments);
            };
            try {
                return String(api.LMSCommit('')) === 'true' && !usedBeacon && navigator.onLine;
            } catch (failure) {
                return false;
            } finally {
                siteNavigator.sendBeacon = sendBeacon;
            }""")
    private static native boolean commitWithoutBeacon(JSObject api, JSObject siteWindow);

    @Override
    public void reopen() {
        reload(siteWindow);
    }

    /**
     * Reloads {@code siteWindow}. If the package is in a separate window, closes that window, because the LMS opens a
     * new one.
     */
    @JSBody(params = "siteWindow", script = "siteWindow.location.reload(); if (siteWindow.top !== top) top.close();")
    private static native void reload(JSObject siteWindow);

    @JSBody(script = "return window;")
    private static native JSObject getCurrentWindow();

    @JSBody(script = "return window.top.opener || null;")
    private static native @Nullable JSObject getOpener();

    @JSBody(params = "inner", script = "return inner.parent === inner ? null : inner.parent;")
    private static native @Nullable JSObject getParentWindow(JSObject inner);

    @JSBody(
            params = "holder",
            script =
                    "try { return holder.API && holder.API.LMSInitialize ? holder.API : null; } catch (denied) { return null; }")
    private static native @Nullable JSObject getApi(JSObject holder);
}
