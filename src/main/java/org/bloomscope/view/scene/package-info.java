/**
 * Size, Measure and In practice as pictures, for the window and for lessons. Start with {@link ScreenScenes}, which resolves
 * a step's scene.
 */
package org.bloomscope.view.scene;
