package org.bloomscope.browser;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.web.dom.Viewport;
import org.teavm.jso.dom.html.HTMLElement;

/** Renders a figure as SVG inside an element, and afterward updates only the nodes that changed. */
final class FigurePainter {
    /**
     * The maximum number of changed nodes in a group to replace individually. Above it, rewriting the group is faster.
     */
    private static final int MAX_REPLACED_NODES = 48;

    private final HTMLElement container;
    private Viewport viewport = new Viewport(0, 0);
    private List<GraphicNode> paintedNodes = List.of();

    FigurePainter(HTMLElement container) {
        this.container = container;
    }

    double getScale() {
        return viewport.getScale();
    }

    void updateViewport() {
        Viewport newViewport = new Viewport(container.getClientWidth(), container.getClientHeight());
        if (!newViewport.equals(viewport)) {
            viewport = newViewport;
            // A figure's first node is its large static background. A separate layer keeps the browser from repainting
            // it during animation.
            String layer = "<svg aria-hidden='true' viewBox='0 0 " + Math.rint(viewport.width() / getScale()) + " "
                    + Math.rint(viewport.height() / getScale()) + "'></svg>";
            container.setInnerHTML(layer + layer);
            paintedNodes = List.of();
        }
    }

    void paint(FigureRenderer renderer) {
        if (viewport.width() == 0 || viewport.height() == 0) {
            return;
        }
        List<GraphicNode> nodes = viewport.draw(renderer).nodes();
        int oldStaticCount = Math.min(1, paintedNodes.size());
        int staticCount = Math.min(1, nodes.size());
        updateChildren(
                Dom.getChild(container, 0), paintedNodes.subList(0, oldStaticCount), nodes.subList(0, staticCount));
        updateChildren(
                Dom.getChild(container, 1),
                paintedNodes.subList(oldStaticCount, paintedNodes.size()),
                nodes.subList(staticCount, nodes.size()));
        paintedNodes = nodes;
    }

    @SuppressWarnings("ReferenceEquality") // Skipping identical instances keeps each frame fast.
    private static void updateChildren(HTMLElement parent, List<GraphicNode> oldNodes, List<GraphicNode> newNodes) {
        if (oldNodes.size() != newNodes.size()) {
            parent.setInnerHTML(SvgWriter.renderInline(newNodes));
            return;
        }
        List<Integer> changedIndexes = new ArrayList<>();
        for (int index = 0; index < newNodes.size(); index++) {
            GraphicNode oldNode = oldNodes.get(index);
            GraphicNode newNode = newNodes.get(index);
            if (oldNode == newNode) {
                continue;
            }
            if (oldNode instanceof Group oldGroup
                    && newNode instanceof Group newGroup
                    && hasSameOffsetAndOpacity(oldGroup, newGroup)) {
                updateChildren(Dom.getChild(parent, index), oldGroup.nodes(), newGroup.nodes());
            } else if (!oldNode.equals(newNode)) {
                changedIndexes.add(index);
            }
        }
        if (changedIndexes.size() > MAX_REPLACED_NODES) {
            parent.setInnerHTML(SvgWriter.renderInline(newNodes));
        } else {
            changedIndexes.forEach(index -> Dom.setOuterHtml(
                    Dom.getChild(parent, index),
                    SvgWriter.renderInline(List.of(newNodes.get(index))).strip()));
        }
    }

    private static boolean hasSameOffsetAndOpacity(Group first, Group second) {
        return first.offsetX() == second.offsetX()
                && first.offsetY() == second.offsetY()
                && first.opacity() == second.opacity();
    }
}
