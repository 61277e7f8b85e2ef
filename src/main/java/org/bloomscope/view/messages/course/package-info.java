/** Teaching material shown beside the board: the glossary, the rate derivation and the code listings. */
package org.bloomscope.view.messages.course;
