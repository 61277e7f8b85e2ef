/**
 * The In practice screen, which shows a simulated system with and without a filter. Start with {@link PracticeScreen}.
 */
package org.bloomscope.desktop.practice;
