package org.bloomscope.view.messages.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.messages.filter.CellNames;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles each kind's Java listing, runs it beside the real filter, and compares their cells and answers. */
class CodeListingTest {
    private static String createSource(String code, String helpers) {
        return """
            import java.util.*;
            import java.util.function.*;
            import java.util.stream.*;
            public class Listed {
                public static int m, k;
                public static long seed;
                public static ToIntBiFunction<String, Integer> hashes;
                public static Function<Object, int[]> flattener;
                int hash(String key, int i) { return hashes.applyAsInt(key, i); }
                int hash(String key, int i, int size) {
                    return (int) new org.bloomscope.core.hash.StrongScheme(seed).computeIndexes(key, new org.bloomscope.core.math.FilterShape(size, i + 1))[i];
                }
                int[] distinctHashes(String key) { return IntStream.range(0, k).map(i -> hash(key, i)).distinct().toArray(); }
                int[] flat(Object cells) { return flattener.apply(cells); }
                %s
                %s
            }""".formatted(code, helpers);
    }

    @TempDir
    Path directory;

    static Stream<Arguments> provideListings() {
        return FilterKindRegistry.ALL.stream()
                .flatMap(kind -> Stream.of(false, true)
                        .filter(masks -> !masks
                                || CodeListing.of(kind, CodeListing.Language.JAVA, Notation.DEFAULT)
                                        .hasMasks())
                        .map(masks -> Arguments.of(kind, masks)));
    }

    @ParameterizedTest
    @MethodSource("provideListings")
    @Tag("slow")
    void javaListingMatchesRealFilter(FilterKind kind, boolean masks) throws Exception {
        CodeListing listing = CodeListing.of(kind, CodeListing.Language.JAVA, Notation.DEFAULT);
        String code = Stream.of("fields", "add", "check", "remove")
                .flatMap(name -> listing.getSection(name, masks).stream())
                .map(CodeListing.Line::code)
                .collect(Collectors.joining("\n"));
        // The helpers implement methods that a listing calls but omits, as the manual describes them. Without helpers,
        // the listing's only field is its cell array.
        String helpers = TextResources.findText(CodeListingTest.class, kind.getName() + ".helpers")
                .orElse("int[] cells() { return flat(" + code.split("[ \n]=?", 3)[1] + "); }");
        Path source = Files.writeString(directory.resolve("Listed.java"), createSource(code, helpers));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-nowarn",
                                source.toString()))
                .isZero();
        FilterConfig config = FilterConfig.DEFAULT.withKind(kind);
        FilterState state = FilterState.empty(config);
        CellNames names = CellNames.of(state);
        Filter real = state.getFilter().copy();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
            Class<?> type = loader.loadClass("Listed");
            type.getField("m").set(null, config.getBitCount());
            type.getField("k").set(null, config.getHashCount());
            type.getField("hashes").set(null, (ToIntBiFunction<String, Integer>)
                    (key, i) -> (int) names.getIndexInTable(real.computeIndexes(key)[i]));
            type.getField("flattener").set(null, (Function<Object, int[]>) cells ->
                    flattenCells(cells).stream().mapToInt(Integer::intValue).toArray());
            Object instance = type.getConstructor().newInstance();
            for (String key : Stream.concat(
                            Stream.of("apple", "lemon", "apple", "peach"),
                            CommonWords.ALL.stream().limit(kind.isAnySchemeSupported() ? 2 : 15))
                    .toList()) {
                real.add(key);
                invokeMethod(instance, "add", key);
            }
            if (kind.getRemoval() != FilterKind.Removal.NONE) {
                for (String key : List.of("peach", "kiwi", "mango")) {
                    real.remove(key, Tracer.NONE);
                    invokeMethod(instance, "remove", key);
                }
            }
            Method cells = type.getDeclaredMethod("cells");
            cells.setAccessible(true);
            assertThat((int[]) cells.invoke(instance))
                    .containsExactly(LongStream.range(0, real.getShape().cellCount())
                            .mapToInt(real::getCell)
                            .toArray());
            for (String key : CommonWords.ALL.subList(0, 500)) {
                assertThat(invokeMethod(instance, "check", key)).isEqualTo(real.mightContain(key));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("provideListings")
    void listingHasLineForEveryEventInEveryLanguage(FilterKind kind, boolean masks) {
        List<StepDefinition> definitions = Stream.concat(
                        Stream.of("apple", "lemon", "apple"),
                        CommonWords.ALL.stream().limit(20))
                .flatMap(key -> Stream.<Command>of(
                        new Command.Check(key),
                        new Command.Add(key),
                        kind.getRemoval() == FilterKind.Removal.NONE
                                ? new Command.ShowNote()
                                : new Command.Remove(key.length() % 3 == 0 ? key : "mango")))
                .map(StepDefinition::new)
                .toList();
        ExecutionHistory history =
                ExecutionHistory.of(new DemoScript("", FilterConfig.DEFAULT.withKind(kind), definitions));
        for (CodeListing.Language language : CodeListing.Language.values()) {
            for (int frame = 1; frame <= history.getLastFrame(); frame++) {
                for (PlaybackSnapshot snapshot :
                        List.of(history.createSnapshot(frame, false), history.createSnapshot(frame, true))) {
                    assertThat(CodeListing.formatVariables(snapshot, masks)).isNotEmpty();
                    if (!snapshot.isFinished()) {
                        assertThat(CodeListing.of(kind, language, Notation.DEFAULT)
                                        .getSection(
                                                CodeListing.getActiveSection(snapshot)
                                                        .orElseThrow(),
                                                masks))
                                .as(language + " " + CodeListing.getActiveTag(snapshot))
                                .anyMatch(line -> line.tags().contains(CodeListing.getActiveTag(snapshot)));
                    }
                }
            }
        }
    }

    private static Object invokeMethod(Object instance, String name, String key) throws ReflectiveOperationException {
        Method method = instance.getClass().getDeclaredMethod(name, String.class);
        method.setAccessible(true);
        return method.invoke(instance, key);
    }

    private static List<Integer> flattenCells(Object cells) {
        return switch (cells) {
            case Object[] rows ->
                Stream.of(rows).flatMap(row -> flattenCells(row).stream()).toList();
            case byte[] bytes ->
                IntStream.range(0, 8 * bytes.length)
                        .mapToObj(bit -> (bytes[bit / 8] >> (7 - bit % 8)) & 1)
                        .toList();
            case boolean[] bits ->
                IntStream.range(0, bits.length)
                        .mapToObj(bit -> bits[bit] ? 1 : 0)
                        .toList();
            case int[] counters -> IntStream.of(counters).boxed().toList();
            default -> throw new AssertionError("Unsupported type of cells: " + cells.getClass());
        };
    }
}
