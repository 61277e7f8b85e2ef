package org.bloomscope.desktop.controls;

import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/**
 * A text field skin whose caret does not blink, because blinking makes an idle window repaint. The style sheet
 * references this class.
 */
public final class SteadyCaretSkin extends TextFieldSkin {
    public SteadyCaretSkin(TextField field) {
        super(field);
        // JavaFX has cached the styles of this field without the skin's colors, and would render black text when it
        // reuses them. Matching an additional rule gives the field a separate cache entry.
        field.getStyleClass().add("skinned");
    }

    @Override
    public void setCaretAnimating(boolean animating) {
        super.setCaretAnimating(false);
    }
}
