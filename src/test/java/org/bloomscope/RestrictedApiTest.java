package org.bloomscope;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.net.Socket;
import java.net.URL;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestrictedApiTest {
    @ParameterizedTest
    @CsvSource({
        "UNSEEDED_RANDOMNESS, referToUnseededRandomness, 9",
        "CLOCK, referToClocks, 5",
        "THREADS, referToThreads, 5",
        "FILES, referToFiles, 3",
        "NETWORK, referToNetwork, 3"
    })
    void toPredicateMatchesEveryMemberOfItsGroupAndNoOther(RestrictedApi api, String method, int expectedCount) {
        JavaClass samples = new ClassFileImporter().importClass(Samples.class);
        assertThat(samples.getAccessesFromSelf().stream().filter(api.toPredicate()))
                .hasSize(expectedCount)
                .allSatisfy(access -> assertThat(access.getOrigin().getName()).isEqualTo(method));
    }

    /** Only its bytecode is read. No method is called. */
    interface Samples {
        static List<Callable<?>> referToUnseededRandomness(List<Consumer<List<?>>> shufflers) {
            shufflers.add(Collections::shuffle);
            return List.of(
                    Math::random,
                    StrictMath::random,
                    UUID::randomUUID,
                    Random::new,
                    SplittableRandom::new,
                    SecureRandom::new,
                    ThreadLocalRandom::current,
                    RandomGenerator::getDefault);
        }

        static List<Object> useSeededRandomness(List<?> items, byte[] name, Clock clock) {
            Collections.shuffle(items, new Random(1));
            return List.of(new SplittableRandom(1), UUID.nameUUIDFromBytes(name), Instant.now(clock));
        }

        static List<Callable<?>> referToClocks() {
            return List.of(
                    System::nanoTime, System::currentTimeMillis, Instant::now, Clock::systemUTC, Calendar::getInstance);
        }

        static List<Callable<?>> referToThreads() {
            return List.of(
                    Thread::ofVirtual,
                    Timer::new,
                    Executors::newCachedThreadPool,
                    ForkJoinPool::commonPool,
                    CompletableFuture::new);
        }

        static List<Object> referToFiles(String name) {
            return List.of(Files.exists(Path.of(name)), new File(name));
        }

        static List<Callable<?>> referToNetwork(URL url) {
            return List.of(Socket::new, HttpClient::newHttpClient, url::openStream);
        }
    }
}
