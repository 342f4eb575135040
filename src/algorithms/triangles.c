/* Triangles, in all and at each vertex, and local clustering coefficients. O(arcs^1.5) at worst.
 *
 * The intersect schedule meets each triangle once. A graph with hubs is first renumbered by rising
 * degree, which leaves every vertex few neighbours above it (Schank and Wagner, 2005). */
#include "graph/arcs.h"
#include "kernel/intersect.h"

ADJ_VERTEX_KERNEL(key_by_degree, (uint64_t *keys;),
                  { args.keys[v] = adj_out_degree(g, v) << 32 | v; });

ADJ_ELEMENT_KERNEL(invert_order, (const uint64_t *order; uint32_t *ranks;),
                   { args.ranks[(uint32_t)args.order[i]] = (uint32_t)i; });

ADJ_EDGE_KERNEL(renumber_arcs, (adj_arcs arcs; const uint32_t *ranks;),
                { args.arcs.keys[e] = adj_arc_key(args.arcs, args.ranks[u], args.ranks[v]); });

/* The simple graph as the schedule sees it; `order` leads back to the caller's indices. */
typedef struct ordered_graph {
    adj_graph_view view;
    const uint64_t *order;
    bool short_rows;
} ordered_graph;

ADJ_INLINE uint32_t original(ordered_graph graph, uint32_t v) {
    return graph.order ? (uint32_t)graph.order[v] : v;
}

ADJ_INTERSECT_KERNEL(count_triangles, (), 0, { return adj_shares_of(0, 0, 0); });

/* A corner is credited with the `directions` of the edge opposite, or 1. */
ADJ_INTERSECT_KERNEL(credit_corners, (const uint8_t *directions; uint64_t *credits;), args.credits, {
    const uint8_t *ways = args.directions;
    return ways ? adj_shares_of(ways[vw], ways[uw], ways[vu]) : adj_shares_of(1, 1, 1);
});

ADJ_EDGE_KERNEL(count_directions,
                (ordered_graph graph; adj_graph_view directed; uint8_t *directions;), {
    uint32_t a = original(args.graph, u), b = original(args.graph, v);
    args.directions[e] = 1 + (adj_find_arc(args.directed, a, b) != ADJ_NO_ARC &&
                              adj_find_arc(args.directed, b, a) != ADJ_NO_ARC);
});

ADJ_VERTEX_KERNEL(report_counts,
                  (ordered_graph graph; const uint64_t *credits; uint64_t *counts;),
                  { args.counts[original(args.graph, v)] = args.credits[v]; });

ADJ_VERTEX_KERNEL(report_coefficients,
                  (ordered_graph graph; const uint64_t *credits; double arcs_a_credit;
                   double *coefficients;), {
    double degree = (double)adj_out_degree(g, v),
           arcs = (double)args.credits[v] * args.arcs_a_credit;
    args.coefficients[original(args.graph, v)] = degree < 2 ? 0 : arcs / (degree * (degree - 1));
});

#ifndef ADJ_DEVICE_PASS
#include "array/array.h"
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/degree.h"
#include "graph/graph.h"

#include <adjacent/cohesion.h>

/* Up to this degree, renumbering costs more than it can save. */
enum { SMALL_DEGREE = 128 };
/* Up to this one, a thread merges a vertex's rows sooner than a table is filled. */
enum { SHORT_ROW = 16 };

static ordered_graph in_good_order(adj_scope *scope, adj_graph *simple, adj_walk *walk,
                                   bool needs_walk) {
    adj_graph_view g = simple->view;
    uint32_t n = g.vertex_count;
    uint64_t largest = adj_largest_degree(scope, g.offsets, n);
    bool short_rows = largest <= SHORT_ROW;
    *walk =
        short_rows && !needs_walk ? (adj_walk){0} : adj_graph_walk(scope, simple, ADJ_OUT, false);
    if (largest <= SMALL_DEGREE) return (ordered_graph){g, NULL, short_rows};

    adj_phase(scope, "order by degree");
    adj_sort_job by_degree = {.count = n,
                              .keys = ADJ_NEW(scope, uint64_t, n),
                              .low_bit = 32,
                              .high_bit = 32 + adj_bit_width(largest)};
    ADJ_EACH_VERTEX(scope, key_by_degree, g, .keys = by_degree.keys);
    adj_sort(scope, &by_degree);
    uint32_t *ranks = ADJ_NEW(scope, uint32_t, n);
    ADJ_EACH(scope, invert_order, n, .order = by_degree.keys, .ranks = ranks);
    adj_arcs arcs = adj_arcs_new(scope, g.arc_count, n, 0, false);
    ADJ_EACH_ARC(scope, renumber_arcs, g, *walk, .arcs = arcs, .ranks = ranks);
    adj_arcs_sort(scope, &arcs, 0, n - 1);
    uint64_t self_loops;
    g = adj_arcs_to_csr(scope, arcs, &self_loops);
    adj_release(scope, arcs.keys);
    *walk = adj_plan_walk(scope, g);
    adj_phase(scope, NULL);
    return (ordered_graph){g, by_degree.keys, false};
}

static uint64_t intersect(adj_scope *scope, const adj_kernel *kernel, adj_graph_view g,
                          adj_walk walk, const void *args) {
    uint64_t *total = ADJ_NEW_ZEROS(scope, uint64_t, 1);
    if (g.arc_count)
        adj_launch(scope, kernel, (adj_task){.graph = g, .walk = walk, .result = total}, args);
    return ADJ_FETCH(scope, total, 0);
}

#define INTERSECT(scope, name, ordered, walk, ...)                           \
    ((ordered).short_rows                                                    \
         ? ADJ_REDUCE(scope, name##_by_merging, (ordered).view.vertex_count, \
                      .graph = (ordered).view, .given = {__VA_ARGS__})       \
         : intersect(scope, &name##_kernel, (ordered).view, walk, &(name##_args){__VA_ARGS__}))

adj_status adj_triangles(adj_graph *graph, adj_array **per_vertex, uint64_t *total) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (total) *total = 0;
    if (per_vertex) *per_vertex = NULL;
    if (scope.status) return adj_scope_close(&scope);
    adj_walk walk;
    ordered_graph ordered = in_good_order(&scope, adj_simple_graph(&scope, graph), &walk, false);
    adj_graph_view g = ordered.view;
    uint64_t *credits = per_vertex ? ADJ_NEW_ZEROS(&scope, uint64_t, g.vertex_count) : NULL;
    uint64_t found = per_vertex
                         ? INTERSECT(&scope, credit_corners, ordered, walk, .credits = credits)
                         : INTERSECT(&scope, count_triangles, ordered, walk, 0);
    if (per_vertex) {
        adj_array *counts = adj_array_new(&scope, ADJ_UINT64, g.vertex_count, 1);
        ADJ_EACH_VERTEX(&scope, report_counts, g, .graph = ordered, .credits = credits,
                        .counts = adj_data_of(counts));
        adj_array_publish(&scope, counts, per_vertex);
    }
    if (total && !scope.status) *total = found;
    return adj_scope_close(&scope);
}

adj_status adj_clustering(adj_graph *graph, adj_array **coefficients) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (!ADJ_REQUIRE_RESULT(&scope, coefficients)) return adj_scope_close(&scope);
    adj_walk walk;
    ordered_graph ordered =
        in_good_order(&scope, adj_simple_graph(&scope, graph), &walk, graph->view.directed);
    adj_graph_view g = ordered.view;
    uint8_t *directions = NULL;
    if (graph->view.directed) {
        directions = ADJ_NEW(&scope, uint8_t, g.arc_count);
        ADJ_EACH_ARC(&scope, count_directions, g, walk, .graph = ordered, .directed = graph->view,
                     .directions = directions);
    }
    uint64_t *credits = ADJ_NEW_ZEROS(&scope, uint64_t, g.vertex_count);
    (void)INTERSECT(&scope, credit_corners, ordered, walk, .directions = directions,
                    .credits = credits);
    adj_array *result = adj_array_new(&scope, ADJ_DOUBLE, g.vertex_count, 1);
    ADJ_EACH_VERTEX(&scope, report_coefficients, g, .graph = ordered, .credits = credits,
                    .arcs_a_credit = graph->view.directed ? 1 : 2,
                    .coefficients = adj_data_of(result));
    adj_array_publish(&scope, result, coefficients);
    return adj_scope_close(&scope);
}

#endif
