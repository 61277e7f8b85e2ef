package org.bloomscope.view.interactive;

import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;

/**
 * Positions dots in rows from the bottom up, filling each row outward from its center.
 *
 * @param pitch the distance between consecutive rows
 * @param labelWidth the width reserved after each dot for its label, or 0
 */
record DotGridLayout(Rect bounds, double pitch, double labelWidth) {
    private static final double MIN_PITCH = 1;
    private static final double SHRINK_FACTOR = 0.96;

    /** Returns the largest pitch up to {@code maxPitch} that satisfies {@code fits}. */
    static double findMaxPitch(double maxPitch, DoublePredicate fits) {
        double pitch = maxPitch;
        while (pitch > MIN_PITCH && !fits.test(pitch)) {
            pitch *= SHRINK_FACTOR;
        }
        return pitch;
    }

    /**
     * Returns the grid with the largest dots that satisfies {@code fits}. It reserves {@code labelWidth} after each dot
     * only if the labels also fit.
     */
    static DotGridLayout fit(Rect bounds, double lineHeight, double labelWidth, Predicate<DotGridLayout> fits) {
        DotGridLayout labeledGrid = new DotGridLayout(bounds, lineHeight, labelWidth);
        return labelWidth > 0 && fits.test(labeledGrid) && lineHeight + labelWidth <= bounds.width()
                ? labeledGrid
                : new DotGridLayout(
                        bounds,
                        findMaxPitch(1.15 * lineHeight, pitch -> fits.test(new DotGridLayout(bounds, pitch, 0))),
                        0);
    }

    DotGridLayout withBounds(Rect newBounds) {
        return new DotGridLayout(newBounds, pitch, labelWidth);
    }

    double getHeight(int dotCount) {
        return Math.ceil((double) dotCount / getColumnCount()) * pitch;
    }

    double getDotSize() {
        return pitch * 0.8;
    }

    Point getDotCenter(int dotIndex) {
        int columnCount = getColumnCount();
        int indexInRow = dotIndex % columnCount;
        int column = (columnCount - 1) / 2 + (indexInRow % 2 == 0 ? -indexInRow / 2 : (indexInRow + 1) / 2);
        return new Point(
                bounds.getCenter().x() + (column - columnCount / 2.0) * (pitch + labelWidth) + pitch / 2,
                bounds.getBottom() - (Math.floorDiv(dotIndex, columnCount) + 0.5) * pitch);
    }

    private int getColumnCount() {
        return Math.max(1, (int) (bounds.width() / (pitch + labelWidth)));
    }
}
