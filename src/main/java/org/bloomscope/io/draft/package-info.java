/** Autosaved drafts for crash recovery, and lists that persist between launches. Start with {@link DraftDirectory}. */
package org.bloomscope.io.draft;
