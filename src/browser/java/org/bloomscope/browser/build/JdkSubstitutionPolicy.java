package org.bloomscope.browser.build;

import java.util.Set;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Substitutes the classes in {@code org.bloomscope.browser.jdk} for the JDK classes with the same simple names. */
public final class JdkSubstitutionPolicy implements SubstitutionPolicy {
    private static final Set<String> REPLACED_CLASSES = Set.of(
            "java.lang.invoke.VarHandle",
            "java.security.MessageDigest",
            "java.text.Bidi",
            "java.text.Normalizer",
            "java.util.HexFormat",
            "java.util.regex.Matcher",
            "java.util.regex.Pattern");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String className : REPLACED_CLASSES) {
            sink.selectClasses(name -> name.equals(className) || name.startsWith(className + "$"))
                    .replacePackage(className.substring(0, className.lastIndexOf('.')), "org.bloomscope.browser.jdk");
        }
    }
}
