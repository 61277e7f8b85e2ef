/** The messages of the In practice screen: use case labels, request stages and the summary. */
package org.bloomscope.view.messages.simulation;
