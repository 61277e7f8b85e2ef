/**
 * User-facing messages shared by the desktop app, the command line and the web pages, with one subpackage per feature.
 */
package org.bloomscope.view.messages;
