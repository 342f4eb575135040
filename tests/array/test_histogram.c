/* Histograms against integer arithmetic on the host. */
#include "array/fenced.h"

#include <float.h>
#include <math.h>

enum { WIDTH = 98, MARGIN = 5 };

static void check_counts(const adj_array *values, adj_number low, adj_number high, uint32_t bins,
                         const uint64_t *expected) {
    adj_array *array = NULL;
    CHECK_OK(adj_histogram(values, low, high, bins, &array));
    uint64_t *counts = take_values(array, ADJ_UINT64, bins, 1);
    CHECK_SAME(counts, expected, bins);
    free(counts);
}

/* Whole numbers in and around the range, so that many lie on an edge. */
static void check_random(adj_context *context, adj_type type, fence_shape shape, uint32_t bins,
                         bool crowded, uint64_t *seed) {
    adj_number low = type >= ADJ_FLOAT || least_of(type) ? -40 : greatest_of(type) - WIDTH - MARGIN;
    fenced f = fence(context, type, shape, seed);
    uint64_t *expected = allocate(bins, sizeof *expected);
    for (uint64_t i = 0; i < f.count; i++) {
        int64_t distance = (int64_t)random_below(seed, WIDTH + 2 * MARGIN) - MARGIN;
        if (crowded && random_below(seed, 10)) distance = 14;
        fenced_set(&f, i, low + distance);
        if (distance >= 0 && distance <= WIDTH)
            expected[distance == WIDTH ? bins - 1 : distance * bins / WIDTH]++;
    }
    fenced_upload(&f);
    check_counts(f.array, low, low + WIDTH, bins, expected);
    free(expected);
    fenced_check(&f);
}

static void check_limits(adj_context *context) {
    adj_array *reals =
        VECTOR(context, ADJ_DOUBLE, NAN, INFINITY, -INFINITY, DBL_MAX, -DBL_MAX, 0.1, -0.0, 0.05);
    adj_array *integers = VECTOR(context, ADJ_INT64, INT64_MIN, -1, 0, 1, 2, INT64_MAX),
              *counts = STALE;
    check_counts(reals, -DBL_MAX, DBL_MAX, 3, (const uint64_t[]){1, 3, 1});
    check_counts(reals, 0, 0.1L, 2, (const uint64_t[]){1, 2});
    check_counts(integers, -1e30, 1e30, 3, (const uint64_t[]){0, 6, 0});
    check_counts(integers, -0.5, 2.5, 6, (const uint64_t[]){0, 1, 0, 1, 0, 1});
    check_counts(integers, 0.25, 0.75, 1, (const uint64_t[]){0});
    check_counts(integers, 1e19, 1e20, 1, (const uint64_t[]){0});
    CHECK_FAILS(adj_histogram(reals, 0, 1, 0, &counts), ADJ_ERROR_ARGUMENT, "bins is 0");
    CHECK(!counts, "a failed call left a handle");
    CHECK_FAILS(adj_histogram(reals, 1, 1, 1, &counts), ADJ_ERROR_ARGUMENT, "low is 1");
    CHECK_FAILS(adj_histogram(reals, NAN, 1, 1, &counts), ADJ_ERROR_ARGUMENT, "low is nan");
    CHECK_FAILS(adj_histogram(reals, 0, INFINITY, 1, &counts), ADJ_ERROR_ARGUMENT, "high is inf");
    adj_array_destroy(integers);
    adj_array_destroy(reals);
}

Test(histogram, counts_each_element_in_range_once_in_its_bin) {
    /* Of the last, those in use compete for two slots of a tally's table. */
    static const uint32_t bins[] = {1, 7, 49, 98, 1000, 5000, 1024 * WIDTH};
    EACH_BACKEND(context) {
        uint64_t seed = 1, turn = 0;
        EACH_TYPE_AND_SHAPE(type, shape) {
            check_random(context, type, *shape, bins[turn++ % COUNT_OF(bins)], false, &seed);
            check_random(context, type, *shape, bins[turn++ % COUNT_OF(bins)], true, &seed);
        }
        clear_case();
        check_limits(context);
        adj_context *threaded = open_context((adj_context_options){.threads = 3});
        check_random(threaded, ADJ_FLOAT, (fence_shape){500001, 1, 0, 0}, 49, true, &seed);
        close_context(threaded);
    }
}
