package org.bloomscope.io;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.io.Writer;
import java.util.List;
import org.bloomscope.core.math.FilterShape;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.util.MinimalPrettyPrinter;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.ValueSerializerModifier;

/** Writes readable JSON, with one line for each top-level property and for each object in an array. */
public final class JsonWriter {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            // Only @JsonProperty names a key, so that renaming a component cannot change the output.
            .changeDefaultVisibility(checker -> checker.with(Visibility.NONE))
            // Saved files and --json output depend on the key order.
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .addModule(new SimpleModule()
                    .addSerializer(FilterShape.class, new ShapeSerializer())
                    .setSerializerModifier(new ExplicitKeyValidator()))
            .build();

    private JsonWriter() {}

    /** Writes {@code value} to {@code out}. Each component of a record needs a {@code @JsonProperty}. */
    public static void write(Object value, Writer out) {
        MAPPER.writer().with(new CompactPrettyPrinter()).writeValue(out, value);
    }

    /** Rejects a record with no {@code @JsonProperty}, which Jackson would write as an empty object. */
    private static final class ExplicitKeyValidator extends ValueSerializerModifier {
        private static final long serialVersionUID = 1;

        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription.Supplier description, List<BeanPropertyWriter> properties) {
            if (description.getBeanClass().isRecord() && properties.isEmpty()) {
                throw new IllegalArgumentException(description.getBeanClass().getName() + " has no @JsonProperty");
            }
            return properties;
        }
    }

    /** Writes the cell count under the documented property name "bits". */
    private static final class ShapeSerializer extends ValueSerializer<FilterShape> {
        @Override
        public void serialize(FilterShape shape, JsonGenerator generator, SerializationContext context) {
            generator.writeStartObject();
            generator.writeNumberProperty("bits", shape.cellCount());
            generator.writeNumberProperty("hashes", shape.hashCount());
            generator.writeEndObject();
        }
    }

    private static final class CompactPrettyPrinter extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        private boolean afterObject;

        @Override
        public void writeStartObject(JsonGenerator generator) {
            TokenStreamContext parent = generator.streamWriteContext().getParent();
            generator.writeRaw(parent.inArray() ? "\n    {" : parent.inRoot() ? "{\n  " : "{");
        }

        @Override
        public void writeEndObject(JsonGenerator generator, int entries) {
            generator.writeRaw(isRootObject(generator) ? "\n}\n" : "}");
            afterObject = generator.streamWriteContext().getParent().inArray();
        }

        @Override
        public void writeObjectNameValueSeparator(JsonGenerator generator) {
            generator.writeRaw(": ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator generator) {
            generator.writeRaw(isRootObject(generator) ? ",\n  " : ", ");
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator generator) {
            generator.writeRaw(afterObject ? "," : ", ");
            afterObject = false;
        }

        @Override
        public void writeEndArray(JsonGenerator generator, int values) {
            super.writeEndArray(generator, values);
            afterObject = false;
        }

        private static boolean isRootObject(JsonGenerator generator) {
            return generator.streamWriteContext().getParent().inRoot();
        }
    }
}
