/* Betweenness by hops (Brandes, "A faster algorithm for betweenness centrality", 2001), in O(arcs)
 * a source.
 *
 * A breadth-first search gives the levels. A sweep down them counts each vertex's shortest paths,
 * and a sweep back up gives its dependency. Both gather, so no sum depends on a race. On a grid the
 * counts pass a double's range, and differ by more than that range within one level, so each
 * carries an exponent of its own. */
#include "kernel/sweep.h"

/* The number fraction * 2^(256 * scale). */
typedef struct __attribute__((aligned(16))) wide {
    double fraction;
    int32_t scale;
} wide;

#define STEP 0x1p256

ADJ_INLINE wide wide_of(double fraction, int32_t scale) {
    wide made = {fraction, scale};
    return made;
}

ADJ_INLINE wide wide_zero(void) { return wide_of(0, INT32_MIN / 2); }

/* Brings the fraction back into [1, STEP), from no more than a step outside. */
ADJ_INLINE wide normalized(wide x) {
    if (x.fraction >= STEP) return wide_of(x.fraction / STEP, x.scale + 1);
    return x.fraction < 1 ? wide_of(x.fraction * STEP, x.scale - 1) : x;
}

/* x's fraction at a scale no lower than its own. */
ADJ_INLINE double at_scale(wide x, int32_t scale) {
    int32_t steps = scale - x.scale;
    return x.fraction * (steps == 0 ? 1 : steps == 1 ? 1 / STEP : steps == 2 ? 1 / STEP / STEP : 0);
}

ADJ_INLINE wide wide_sum(wide a, wide b) {
    int32_t scale = ADJ_MAX(a.scale, b.scale);
    return wide_of(at_scale(a, scale) + at_scale(b, scale), scale);
}

/* A vertex's value is first its count of paths, then (1 + its dependency) over that count. */
typedef struct brandes {
    wide *values;
    double *scores;
    double factor;
} brandes;

ADJ_SWEEP_KERNEL(count_paths, (brandes b;), wide, wide_zero(), wide_sum,
                 level ? args.b.values[u] : wide_zero(),
                 { args.b.values[v] = level ? normalized(total) : wide_of(1, 0); });

ADJ_SWEEP_KERNEL(add_dependencies, (brandes b;), wide, wide_zero(), wide_sum,
                 args.b.values[u], {
    wide paths = args.b.values[v];
    double dependency =
        at_scale(wide_of(paths.fraction * total.fraction, paths.scale + total.scale), 0);
    args.b.values[v] = normalized(wide_of((1 + dependency) / paths.fraction, -paths.scale));
    args.b.scores[v] += args.b.factor * dependency;
});

#ifndef ADJ_DEVICE_PASS
#include "algorithms/paths.h"
#include "core/transfer.h"
#include "graph/graph.h"

#include <adjacent/centrality.h>

static void add_source(adj_scope *scope, adj_graph *graph, const uint32_t *source, uint32_t *levels,
                       brandes b) {
    adj_search_plan plan = {.sources = source, .source_count = 1};
    uint32_t deepest = adj_find_levels(scope, graph, plan, levels);
    if (deepest < 2) return;
    adj_sweep_plan sweep = adj_plan_sweep(scope, graph, ADJ_IN, levels, deepest + 1);
    adj_sweep_with(scope, &count_paths_kernel, &sweep, 0, deepest, &(count_paths_args){.b = b});
    if (graph->view.directed) {
        adj_release_sweep(scope, &sweep);
        sweep = adj_plan_sweep(scope, graph, ADJ_OUT, levels, deepest + 1);
    }
    adj_sweep_with(scope, &add_dependencies_kernel, &sweep, deepest, 1,
                   &(add_dependencies_args){.b = b});
    adj_release_sweep(scope, &sweep);
}

/* `count` of the n vertices, each set as likely as any other (Knuth's selection sampling). */
static uint32_t *draw_sources(adj_scope *scope, uint32_t n, uint32_t count, uint64_t seed) {
    uint32_t *sources = ADJ_HOST_NEW(scope, uint32_t, count);
    for (uint32_t v = 0, drawn = 0; sources && drawn < count; v++)
        if (adj_mix(adj_mix(seed) + 0x9e3779b97f4a7c15ULL * (v + 1ULL)) % (n - v) < count - drawn)
            sources[drawn++] = v;
    return sources;
}

adj_status adj_betweenness(adj_graph *graph, const adj_betweenness_options *options,
                           adj_array **scores) {
    adj_scope scope = adj_scope_of(graph, "graph");
    adj_betweenness_options given = options ? *options : (adj_betweenness_options){0};
    if (!ADJ_REQUIRE_RESULT(&scope, scores)) return adj_scope_close(&scope);
    uint32_t n = graph->view.vertex_count;
    bool listed = given.sources || given.source_count;
    if (graph->view.weights && !given.ignore_weights)
        adj_fail(&scope, ADJ_ERROR_ARGUMENT,
                 "betweenness measures paths in hops, but the graph has weights; ignore_weights "
                 "(--hops) accepts that");
    if (listed && given.samples)
        adj_fail(&scope, ADJ_ERROR_ARGUMENT, "give sources or samples, not both");

    brandes b = {.factor = graph->view.directed ? 1 : 0.5};
    if (!listed) {
        given.source_count = given.samples && given.samples < n ? given.samples : n;
        given.sources = draw_sources(&scope, n, (uint32_t)given.source_count, given.seed);
        if (n) b.factor *= (double)n / (double)given.source_count;
    }
    const uint32_t *sources =
        adj_plan_from(&scope, graph, given.sources, given.source_count).sources;
    adj_graph_arcs(&scope, graph, ADJ_IN, false); /* so that the first search can pull too */
    uint32_t *levels = ADJ_NEW(&scope, uint32_t, n);
    adj_array *result = adj_array_new(&scope, ADJ_DOUBLE, n, 1);
    b.values = ADJ_NEW(&scope, wide, n), b.scores = adj_data_of(result);
    adj_set(&scope, b.scores, 0, n * sizeof *b.scores);
    for (size_t i = 0; i < given.source_count &&
                       adj_progress(&scope, "betweenness", (double)i / (double)given.source_count);
         i++)
        add_source(&scope, graph, sources + i, levels, b);
    adj_array_publish(&scope, result, scores);
    return adj_scope_close(&scope);
}

#endif
