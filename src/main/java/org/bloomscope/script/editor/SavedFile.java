package org.bloomscope.script.editor;

import java.nio.file.Path;

/** A script's file, with a digest of its contents when it was last read or written. */
public record SavedFile(Path file, String digest) {}
