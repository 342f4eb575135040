/* What one pass over a graph's weights finds, which the graph keeps. Kernels may include this. */
#ifndef ADJ_GRAPH_WEIGHT_TALLY_H
#define ADJ_GRAPH_WEIGHT_TALLY_H

#include <stdint.h>

/* Exponents are integers, so their sum does not depend on the order of adding. */
typedef struct adj_weight_tally {
    uint64_t first_bad, first_infinite; /* arcs; a bad weight is negative or NaN */
    uint64_t count, exponent_sum;       /* of the positive, finite ones */
    uint32_t least, greatest;           /* exponents, biased */
    bool any_unfit;                     /* for a uint32_t */
} adj_weight_tally;

#endif
