/* The vertices that a result puts first. */
#ifndef GRAPHRUN_RANKING_H
#define GRAPHRUN_RANKING_H

#include "algorithms.h"

/* A vertex's score is its value, or for labels the number of vertices that it names. One that was
 * not reached, or names none, has no score. */
typedef struct {
    uint32_t count; /* of scores */
    double sum;
    adj_array *scores; /* a double for each vertex */
    double *host_scores;
    adj_array *top; /* uint64 indices by falling score, the smaller first in a tie */
} ranking;

/* Lists at most `most` vertices. Returns the exit status; the caller destroys `found` either way.
 */
int rank_values(adj_context *context, const adj_array *values, adj_value_kind kind, uint64_t most,
                ranking *found);

void destroy_ranking(ranking *found);

#endif
