package org.bloomscope.desktop;

import com.sun.glass.ui.Application;
import com.sun.glass.ui.Pixels;
import com.sun.glass.ui.PlatformFactory;
import com.sun.glass.ui.Screen;
import com.sun.glass.ui.View;
import com.sun.glass.ui.Window;
import com.sun.glass.ui.headless.HeadlessApplication;
import com.sun.glass.ui.headless.HeadlessPlatformFactory;
import com.sun.glass.ui.headless.HeadlessView;
import com.sun.glass.ui.headless.HeadlessWindow;
import com.sun.glass.ui.headless.HeadlessWindowManager;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;

/** JavaFX's headless platform with a 1920×1200 screen. The built-in screen is fixed at 1000×1000. */
final class HeadlessPlatform extends HeadlessApplication {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1200;

    private final HeadlessWindowManager windowManager = new HeadlessWindowManager();
    // HeadlessWindow clears part of this buffer when a window shrinks. Nothing reads it.
    private final ByteBuffer screenBuffer = ByteBuffer.allocate(WIDTH * HEIGHT * Integer.BYTES);

    /** Selects this platform. Must be called before JavaFX starts. */
    static void install() {
        try {
            // The glass.platform property can name only a factory in one of JavaFX's own packages.
            Field instance = PlatformFactory.class.getDeclaredField("instance");
            instance.setAccessible(true);
            instance.set(null, new HeadlessPlatformFactory() {
                @Override
                public Application createApplication() {
                    return new HeadlessPlatform();
                }
            });
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot set PlatformFactory.instance in this version of JavaFX", e);
        }
    }

    @Override
    protected Screen[] staticScreen_getScreens() {
        return new Screen[] {
            new Screen(0, 32, 0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, 96, 96, 1, 1, 1, 1)
        };
    }

    @Override
    public Window createWindow(Window owner, Screen screen, int styleMask) {
        return new HeadlessWindow(windowManager, owner, screen, screenBuffer, styleMask);
    }

    /** The view discards rendered frames, since tests read pixels from snapshots. */
    @Override
    public View createView() {
        return new HeadlessView() {
            @Override
            protected void _uploadPixels(long pointer, Pixels pixels) {}
        };
    }
}
