package org.bloomscope.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.common.text.EnumNames;

/** Writes measured points as CSV. Every field is a number or a built-in name, so none needs quoting. */
public final class MeasurementCsv {
    private MeasurementCsv() {}

    public static void save(List<MeasuredPoint> points, Path file) {
        StringBuilder csv = new StringBuilder(
                "scheme,bits,hashes,items,filters,probes,false_positives,measured,low,high,predicted,kind\r\n");
        for (MeasuredPoint point : points) {
            OptionalDouble predicted = point.getPredictedRate();
            csv.append(Stream.<Object>of(
                            EnumNames.format(point.scheme()),
                            point.filter().getBitCount(),
                            point.filter().getHashCount().isPresent()
                                    ? point.filter().getHashCount().getAsInt()
                                    : "",
                            point.getKeyCount(),
                            point.filters(),
                            point.probes(),
                            point.falsePositives(),
                            point.getMeasuredRate(),
                            point.computeInterval().low(),
                            point.computeInterval().high(),
                            predicted.isPresent() ? predicted.getAsDouble() : "",
                            point.filter().kind().getName())
                    .map(String::valueOf)
                    .collect(Collectors.joining(",", "", "\r\n")));
        }
        AtomicFiles.write(file, csv.toString().getBytes(UTF_8));
    }
}
