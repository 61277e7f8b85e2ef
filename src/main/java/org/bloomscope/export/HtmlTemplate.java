package org.bloomscope.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;

/**
 * A Mustache template loaded, with its partials, from a class's resources. Every value is HTML-escaped. The context may
 * be a map, or a record in a package that the module opens to JMustache.
 */
public final class HtmlTemplate {
    private final Template template;

    public HtmlTemplate(Class<?> resourceOwner, String name) {
        template = Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(partialName -> new StringReader(readSource(resourceOwner, partialName)))
                .compile(readSource(resourceOwner, name));
    }

    public String render(Object values) {
        return template.execute(values);
    }

    private static String readSource(Class<?> resourceOwner, String name) {
        try (InputStream in = requireNonNull(resourceOwner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
