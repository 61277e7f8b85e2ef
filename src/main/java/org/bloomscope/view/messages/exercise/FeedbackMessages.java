package org.bloomscope.view.messages.exercise;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ErrorType;

/** Formats feedback on incorrect answers, without revealing the correct answer. */
public final class FeedbackMessages {
    private FeedbackMessages() {}

    /**
     * Explains why {@code response} is incorrect. For an array that matches no known error, it names the keys to
     * recheck.
     */
    public static String explainResponse(AnswerField field, String response, Notation notation) {
        ErrorType errorType = field.findError(response).orElseThrow();
        if (errorType != ErrorType.CELLS_DIFFER || !(field instanceof CellsField cells)) {
            return notation.applyToText(explainError(errorType));
        }
        List<String> keys = cells.findKeysToRecheck(response);
        if (!keys.isEmpty()) {
            return "Recheck " + (keys.size() == 1 ? "the key " : "the keys ") + TextUtils.formatList(keys)
                    + ": a cell that " + (keys.size() == 1 ? "it uses" : "they share") + " is wrong.";
        }
        return cells.findIncorrectCells(response).stream()
                .findFirst()
                .map(cell -> "Recheck cell " + cell + ": which key would be there?")
                .orElse(explainError(errorType));
    }

    /** Returns the explanation of {@code errorType}, in {@link Notation#DEFAULT}. */
    public static String explainError(ErrorType errorType) {
        return switch (errorType) {
            case ONE_BASED_INDEX -> "That counts the cells from 1. The first has index 0.";
            case FIRST_HASH_ONLY -> "Those are the first hash’s bits alone. Every key sets a bit for each hash.";
            case BIT_TOGGLED -> "A bit that is chosen twice stays 1. Adding never clears a bit.";
            case ASSUMED_TRUE_POSITIVE ->
                "“Possibly” is right only for a key that was added. Look at the list of keys again.";
            case MEMBER_AS_FALSE_POSITIVE -> "That key is one of those added, so it cannot be a false positive.";
            case FALSE_NEGATIVE ->
                "“Definitely not” is never wrong here: an added key’s bits are set, and nothing clears them.";
            case ONE_BIT_ENOUGH -> "Only one of that key’s bits is set. “Possibly” needs every one of them.";
            case WAS_ADDED -> "That key was added, so its “possibly” is true. A false positive was never added.";
            case REMOVAL_ZEROES ->
                "Removing takes 1 from each counter. It does not reset a counter that other keys share.";
            case NON_MEMBER_NOT_REMOVED ->
                "The filter cannot tell that a key was never added. If it tests “possibly”, its counters go down.";
            case NON_MEMBER_REMOVED ->
                "Removing a key that tests “definitely not” changes nothing, not even its other counters.";
            case COUNTERS_AS_BITS -> "Those are bits. A counter goes up each time it is chosen, so it can pass 1.";
            case EVICTED_FINGERPRINT_DROPPED ->
                "An evicted fingerprint must move to its other bucket. Dropping it would lose its key.";
            case NEVER_EVICTED -> "When both buckets are full, the new fingerprint still goes in, and evicts another.";
            case POSSIBLY_AS_CERTAIN ->
                "No array can prove that a key was added. Other keys could have set the same bits.";
            case OR_FOR_AND ->
                "That is the OR of the arrays, which is their union. An intersection keeps only the bits that both have.";
            case AND_FOR_OR ->
                "That is the AND of the arrays, which is their intersection. A union keeps every bit that either has.";
            case XOR_OF_ARRAYS ->
                "That leaves out the bits that both arrays have, so a key that is in both would be lost.";
            case SHARED_KEYS_ONLY ->
                "Those are the shared keys’ bits. The arrays do not record which key set a bit: it stays if both have it.";
            case ASSUMED_BITS_LOST -> "A missing bit would be a false negative, and combining never makes one.";
            case EXTRA_BIT_MISSED -> "Calculate the shared key’s own bits, and compare them with the result.";
            case NO_EXTRA_BIT -> "Look for a bit of the result that none of those keys set.";
            case NO_POWER_OF_K ->
                "That is the probability that one bit is set. All k must be, so raise it to the power of k.";
            case ONE_HASH_EACH ->
                "The k is missing from the exponent. Each key sets k bits, so there are kn chances to hit one.";
            case CLEAR_FOR_SET -> "That swaps the fraction of bits that are set with the fraction that are still 0.";

            case BITS_FOR_BYTES -> "That is out by a factor of 8, as if bits were bytes. The formula’s m is in bits.";
            case LOG_TEN -> "That comes from log₁₀. The formula needs the natural logarithm, ln.";
            case NOT_SQUARED -> "That divides by ln 2 only once. The formula divides by (ln 2)².";
            case BITS_PER_KEY -> "That is the number of bits for each key. Multiply it by n.";
            case NO_LN_TWO -> "That is m/n, the bits for each key. The best k is that times ln 2.";
            case NO_COLLISIONS ->
                "X/k would be right if no two hashes ever chose the same bit. Many do, so there are more keys.";
            case NOT_DIVIDED_BY_K -> "That counts hashes, and each key has k of them. Divide by k.";
            case RATE_FOR_FALSE_DISCOVERY_RATE ->
                "That is the rate, a fraction of the queries for absent keys. The question is about the “possibly” answers.";
            case FRACTION_OF_ALL_QUERIES ->
                "That is the fraction of all queries that go wrong. Divide it by the fraction that get “possibly”.";
            case COMPLEMENT -> "That is the fraction of “possibly” answers that are right.";
            case OTHER_LENGTH -> "Count that word’s letters again. Its bit is still 0, so it gets “definitely not”.";
            case TIMES_K -> "That multiplies by k. All k bits must be set, so raise the fraction to the power of k.";
            case DIVIDED_BY_LN_TWO -> "That divides by ln 2. The best k is m/n times ln 2, so it is less than m/n.";
            case START_INDEX_SKIPPED ->
                "That takes a stride before setting anything. The first index is the start itself.";
            case NO_WRAPPING -> "A stride that passes the end wraps around to bit 0. Take each index mod m.";
            case STRIDE_AS_INDEX -> "The stride is not an index. It is the distance from each index to the next.";
            case NO_FALSE_POSITIVES ->
                "That is every request for an absent key. The false positives among them are still looked up.";
            case REMAINING_LOOKUPS -> "That is how many lookups are still made. The question is how many are saved.";
            case ONLY_FALSE_POSITIVES ->
                "Those are the false positives, which waste a lookup. It is “definitely not” that saves one.";
            case RATE_OF_ALL_REQUESTS ->
                "The rate is a fraction of the requests for absent keys alone. A key that is there is always looked up.";
            case ONE_BASED_BYTE_INDEX -> "That counts the bytes from 1, or rounds up. Indices 0 to 7 are in byte 0.";
            case REMAINDER_FOR_BYTE ->
                "That is the remainder, which is the offset within the byte. The byte is the quotient.";
            case MASK_BIT_ORDER_REVERSED ->
                "That counts offsets from the right. Here offset 0 is the highest bit, on the left.";
            case MASK_FROM_BYTE_INDEX -> "That shifts the bit by the byte’s number. Shift it by the remainder.";
            case MASK_INVERTED -> "That is the mask inverted. A mask has a single 1, at the offset that it selects.";
            case READ_PAST_ZERO -> "That reads every bit of every key. A check stops at its first 0.";
            case ZERO_NOT_COUNTED -> "Finding a 0 takes a memory access too. Count the bit that stops each check.";
            case ONE_ACCESS_PER_BIT ->
                "All of a key’s bits lie in one block, and a single memory access fetches the whole block.";
            case ONE_ACCESS_FOR_ALL_KEYS ->
                "That is one check. Each key picks its own block, so each needs a memory access.";
            case ONE_STAGE_HOLDS_ALL ->
                "Keys stay in the stage that they went into. Add up the stages’ capacities until it covers them all.";
            case FULL_STAGES_ONLY -> "Those stages leave some keys over. The stage that is still filling counts too.";
            case ONE_STAGE_RATE -> "That is the rate of one stage. A check tries them all, so their rates add up.";
            case RATES_NOT_HALVED ->
                "That gives every stage the first one’s rate. Each has half the rate of the one before.";
            case OR_FOR_XOR -> "That is “or”. In xor, two 1s in a column cancel out.";
            case SUM_FOR_XOR -> "That is the ordinary sum. Xor works on each column alone, and carries nothing.";
            case NO_FINGERPRINT ->
                "That is the xor of the other two slots, and would make all three come to 0. Xor the fingerprint in too.";
            case XOR_MATCHES ->
                "Xor the three slots again, a column at a time. An odd number of 1s gives 1, and an even number 0.";
            case XOR_DIFFERS ->
                "“Possibly” needs the xor of the slots to match the fingerprint in every column. Calculate it again.";
            case CANNOT_ADD -> "That kind is built once from all of its keys, and cannot take another.";
            case CANNOT_REMOVE -> "That kind cannot remove a key.";
            case CANNOT_GROW -> "That kind must be sized for its keys beforehand.";
            case MULTIPLE_MEMORY_ACCESSES -> "That kind may read from several cache lines for one check.";
            case NOT_SMALLEST -> "That kind could do the job, but so could a smaller one.";
            case TOO_IMPRECISE -> "That is close, but rounded too far. Give at least two digits.";
            case TOO_HIGH -> "That is too high.";
            case TOO_LOW -> "That is too low.";
            case CELLS_DIFFER -> "Work through the keys again, one at a time.";
            case ALL_BITS_SET -> "“Definitely not” needs a 0 among the key’s bits. Calculate its hashes again.";
            case NO_BIT_SET -> "None of that key’s bits is set, so the filter says “definitely not”.";
            case STILL_FOUND -> "None of that key’s counters ends at 0, so it still tests “possibly”.";
            case FALSE_NEGATIVE_MISSED -> "One of them has lost a counter. See what the second removal took away.";
        };
    }
}
