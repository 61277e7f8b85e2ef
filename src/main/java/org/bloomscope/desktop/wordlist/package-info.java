/** The dialogs that import a word list or an array from pasted text or a file. Start with {@link WordListDialog}. */
package org.bloomscope.desktop.wordlist;
