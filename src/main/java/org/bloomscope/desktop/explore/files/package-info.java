/**
 * The File menu's actions: open, save, drafts and exports. Start at {@link org.bloomscope.desktop.explore.files.FileActions}.
 */
package org.bloomscope.desktop.explore.files;
