/**
 * The Learn screen: the lesson list, course progress, the course editor and the glossary. Start with {@link
 * LearnScreen}.
 */
package org.bloomscope.desktop.learn;
