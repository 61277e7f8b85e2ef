package org.bloomscope;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import java.util.regex.Pattern;

/** Groups of JDK members that {@link ArchitectureTest} restricts. Each pattern matches a member's full signature. */
enum RestrictedApi {
    UNSEEDED_RANDOMNESS(
            "java.lang.(Strict)?Math.random\\(\\)",
            "java.util.UUID.randomUUID\\(\\)",
            "java.util.(Splittable)?Random.<init>\\(\\)",
            "java.util.Collections.shuffle\\(java.util.List\\)",
            "java.util.concurrent.ThreadLocalRandom\\..*",
            "java.util.random.RandomGenerator(\\$\\w+)?.(getDefault|of)\\(.*",
            "java.util.random.RandomGeneratorFactory.create\\(\\)",
            "java.security.SecureRandom\\..*"),
    CLOCK(
            "java.lang.System.(nanoTime|currentTimeMillis)\\(\\)",
            "java.time.\\w+.now\\((java.time.ZoneId)?\\)",
            "java.time.(Clock|InstantSource).system.*",
            "java.util.Date.<init>\\(\\)",
            "java.util.Calendar.getInstance.*"),
    THREADS(
            "java.lang.(Thread|ref.Cleaner)[.$].*",
            "java.util.Timer\\..*",
            "java.util.concurrent.(\\w*Executor\\w*|ForkJoin\\w+|CompletableFuture|StructuredTaskScope)[.$].*"),
    FILES(
            "java.nio.(file|channels)\\..*",
            "java.io.(File\\w*|RandomAccessFile)\\..*",
            "org.apache.commons.io.FileUtils\\..*"),
    NETWORK("java.*(Socket|URLConnection|HttpClient|DatagramChannel).*", "java.net.URL.(open\\w+|getContent)\\(.*");

    private final Pattern signatures;

    RestrictedApi(String... signatures) {
        this.signatures = Pattern.compile(String.join("|", signatures));
    }

    /** Matches calls, method references and field accesses. */
    DescribedPredicate<JavaAccess<?>> toPredicate() {
        return DescribedPredicate.describe(
                "the target is in " + this,
                access -> signatures.matcher(access.getTarget().getFullName()).matches());
    }
}
