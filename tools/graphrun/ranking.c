#include "ranking.h"

#include "common/report.h"

#include <adjacent/adjacent.h>

#include <math.h>
#include <stdlib.h>

#define NO_SCORE (-INFINITY)

/* `scores` starts as zeros. */
static void score(adj_value_kind kind, const double *values, uint32_t count, double *scores) {
    for (uint32_t v = 0; v < count; v++)
        if (kind == ADJ_VERTEX_INDICES)
            scores[(uint32_t)values[v]]++;
        else if (isinf(values[v]) || (kind == ADJ_LEVELS && values[v] == ADJ_UNREACHED))
            scores[v] = NO_SCORE;
        else
            scores[v] = values[v];
    for (uint32_t v = 0; kind == ADJ_VERTEX_INDICES && v < count; v++)
        if (scores[v] == 0) scores[v] = NO_SCORE;
}

static void add_up(const double *scores, uint32_t count, ranking *found) {
    for (uint32_t v = 0; v < count; v++) {
        if (isinf(scores[v])) continue;
        found->count++;
        found->sum += scores[v];
    }
}

int rank_values(adj_context *context, const adj_array *values, adj_value_kind kind, uint64_t most,
                ranking *found) {
    uint32_t count = (uint32_t)adj_array_rows(values);
    double *scores = found->host_scores = calloc(count + 1ULL, 2 * sizeof *scores);
    if (!scores) return report(EXIT_FAILED, "out of host memory");
    double *doubles = scores + count;
    adj_status status = adj_array_create(context, ADJ_DOUBLE, count, 1, &found->scores);
    if (!status) status = adj_cast(values, found->scores);
    if (!status) status = adj_array_download(found->scores, doubles, 0);
    if (!status) {
        score(kind, doubles, count, scores);
        add_up(scores, count, found);
        status = adj_array_upload(found->scores, scores, 0);
    }
    uint64_t listed = most < found->count ? most : found->count;
    if (!status) status = adj_top_k(found->scores, listed, &found->top, NULL);
    return report_status(status);
}

void destroy_ranking(ranking *found) {
    adj_array_destroy(found->top);
    adj_array_destroy(found->scores);
    free(found->host_scores);
}
