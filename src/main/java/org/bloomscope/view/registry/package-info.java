/** Maps each filter kind to its view. Start with {@link KindViews}. */
package org.bloomscope.view.registry;
