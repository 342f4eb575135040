/* Sums, scans, the top k and histograms. */
#include "graphbench/verify.h"

#include <math.h>

enum { SLICES = 256 };

static uint64_t slice_start(recipe length, uint64_t slice) { return length.size * slice / SLICES; }

/* before[s] is the sum of operand_x() ahead of slice s, and before[SLICES] the total. */
static void sum_slices(recipe length, uint64_t before[SLICES + 1]) {
#pragma omp parallel for
    for (uint64_t s = 0; s < SLICES; s++) {
        uint64_t sum = 0;
        for (uint64_t i = slice_start(length, s); i < slice_start(length, s + 1); i++)
            sum += (uint32_t)operand_x(length.seed, i);
        before[s + 1] = sum;
    }
    before[0] = 0;
    for (uint64_t s = 0; s < SLICES; s++) before[s + 1] += before[s];
}

fault verify_sum(double sum, recipe length, double tolerance) {
    uint64_t before[SLICES + 1];
    sum_slices(length, before);
    double exact = (double)before[SLICES];
    if (fabs(sum - exact) <= tolerance * exact) return NULL;
    return fault_of("the sum is %.17g, not %.17g", sum, exact);
}

/* An extreme carries its position in the low bits, so that the first of equals wins. */
fault verify_reduction(double found, recipe length, reduction which) {
    const uint64_t shift = 40, last = (1ULL << shift) - 1;
    uint64_t dot = 0, sum = 0, squares = 0, least = UINT64_MAX, most = 0;
#pragma omp parallel for reduction(+ : dot, sum, squares) reduction(min : least) \
    reduction(max : most)
    for (uint64_t i = 0; i < length.size; i++) {
        uint64_t x = (uint32_t)operand_x(length.seed, i);
        dot += x * (uint32_t)operand_y(length.seed, i);
        sum += x;
        squares += x * x;
        least = lesser(least, x << shift | i);
        if ((x << shift | (last - i)) > most) most = x << shift | (last - i);
    }
    const uint64_t wholes[] = {[DOT] = dot,
                               [NORM_1] = sum,
                               [NORM_MAX] = most >> shift,
                               [LEAST] = least >> shift,
                               [GREATEST] = most >> shift,
                               [PLACE_OF_LEAST] = least & last,
                               [PLACE_OF_GREATEST] = last - (most & last)};
    double expected = which == NORM_2 ? sqrt((double)squares) : (double)wholes[which];
    if (fabs(found - expected) <= (which == NORM_2 ? 1e-14 * expected : 0)) return NULL;
    return fault_of("the result is %.17g, not %.17g", found, expected);
}

static fault wrong_prefix(uint64_t i) {
    return fault_of("element %" PRIu64 " is not the sum of those before it", i);
}

fault verify_integer_scan(const uint32_t *sums, recipe length) {
    uint64_t bad = sums[0] ? 0 : length.size;
#pragma omp parallel for reduction(min : bad)
    for (uint64_t i = 1; i < length.size; i++)
        if (sums[i] - sums[i - 1] != (uint32_t)operand_x(length.seed, i - 1) && i < bad) bad = i;
    return bad == length.size ? NULL : wrong_prefix(bad);
}

fault verify_float_scan(const float *sums, recipe length) {
    uint64_t before[SLICES + 1], bad = length.size;
    sum_slices(length, before);
#pragma omp parallel for reduction(min : bad)
    for (uint64_t s = 0; s < SLICES; s++) {
        int64_t sum = (int64_t)before[s];
        for (uint64_t i = slice_start(length, s); i < slice_start(length, s + 1); i++) {
            if (sums[i] != (float)sum && i < bad) bad = i;
            sum += (int32_t)operand_x(length.seed, i);
        }
    }
    return bad == length.size ? NULL : wrong_prefix(bad);
}

static bool ranks_before(float value, uint64_t position, float other, uint64_t other_position) {
    return value > other || (value == other && position < other_position);
}

/* k true elements in order are the greatest if just k - 1 of all rank before the last. */
fault verify_top_k(const uint64_t *positions, const float *values, uint64_t k, recipe length) {
    for (uint64_t j = 0; j < k; j++) {
        if (positions[j] >= length.size || values[j] != operand_z(length.seed, positions[j]))
            return fault_of("entry %" PRIu64 " is not an element", j);
        if (j && !ranks_before(values[j - 1], positions[j - 1], values[j], positions[j]))
            return fault_of("entry %" PRIu64 " is out of order", j);
    }
    uint64_t ahead = 0;
#pragma omp parallel for reduction(+ : ahead)
    for (uint64_t i = 0; i < length.size; i++)
        ahead += ranks_before(operand_z(length.seed, i), i, values[k - 1], positions[k - 1]);
    return ahead == k - 1 ? NULL : "a greater element is missing";
}

fault verify_histogram(const uint64_t *counts, recipe length) {
    uint64_t expected[HISTOGRAM_BINS] = {0};
#pragma omp parallel for reduction(+ : expected[ : HISTOGRAM_BINS])
    for (uint64_t i = 0; i < length.size; i++)
        expected[(uint32_t)operand_x(length.seed, i) * HISTOGRAM_BINS / HISTOGRAM_HIGH]++;
    for (uint64_t bin = 0; bin < HISTOGRAM_BINS; bin++)
        if (counts[bin] != expected[bin])
            return wrong_element(bin, (double)counts[bin], (double)expected[bin]);
    return NULL;
}
