/** Reads words from plain lists and from CSV or TSV tables. Start with {@link WordListReader}. */
package org.bloomscope.io.wordlist;
