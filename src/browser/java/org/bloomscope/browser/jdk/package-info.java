/**
 * Implementations of the JDK APIs that TeaVM lacks or implements differently. A class with the name of a JDK class
 * replaces that whole class, and is listed in {@code JdkSubstitutionPolicy}. A {@link Patch} replaces one method.
 */
package org.bloomscope.browser.jdk;
