package org.bloomscope.browser.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds the annotated method to a class of TeaVM's library, or replaces the method with the same signature. The
 * annotated method cannot be native.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Patch {
    /** The fully qualified name of the class to patch. */
    String value();

    /** Whether the patch is an instance method, whose first parameter receives {@code this}. */
    boolean instance() default false;
}
