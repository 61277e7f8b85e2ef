/** Messages and figures, independent of any toolkit. Each filter kind supplies its own through {@link KindView}. */
package org.bloomscope.view;
