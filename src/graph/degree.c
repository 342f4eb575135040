/* Degrees: differences of offsets, a count of each arc's target, or a gather of weights. */
#include "array/array.h"
#include "kernel/tally.h"

/* A thread needs several loads in flight to keep the GPU's memory busy. The two vertices of a
 * pair lie half the graph apart, so that neighbouring threads still touch neighbouring bytes. */
ADJ_ELEMENT_KERNEL(subtract_offsets,
                   (const uint64_t *offsets; void *degrees; adj_type type;
                    uint64_t apart, pairs;), {
    uint64_t j = i + args.apart;
    uint64_t first = args.offsets[i + 1] - args.offsets[i];
    uint64_t second = args.offsets[j + 1] - args.offsets[j];
    adj_store_count(args.degrees, args.type, i, first);
    if (j < args.pairs) return; /* the middle vertex of an odd count */
    adj_store_count(args.degrees, args.type, j, second);
});

ADJ_TALLY_KERNEL(count_targets, (const uint32_t *neighbors; uint64_t *counts;),
                 { adj_count_in(table, args.counts, args.neighbors[i]); });

ADJ_REDUCE_KERNEL(find_largest_degree, (const uint64_t *offsets;), uint64_t, 0, ADJ_MAX,
                  { return args.offsets[i + 1] - args.offsets[i]; });

ADJ_GATHER_KERNEL(sum_weights, (double *degrees;), double, 0, ADJ_SUM, weight,
                  { args.degrees[v] = total; });

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/degree.h"
#include "graph/graph.h"

#include <inttypes.h>

/* The offsets of one side's rows. Those of the in-side cost much less than the whole transpose. */
static const uint64_t *side_offsets(adj_scope *scope, const adj_graph *graph, adj_side side) {
    adj_graph_view view = graph->view;
    if (side == ADJ_OUT || !view.directed) return view.offsets;
    if (graph->sides[ADJ_IN].walk.offsets) return graph->sides[ADJ_IN].walk.offsets;
    uint64_t *counts = ADJ_NEW_ZEROS(scope, uint64_t, (uint64_t)view.vertex_count + 1);
    ADJ_EACH(scope, count_targets, view.arc_count, .neighbors = view.neighbors, .counts = counts);
    ADJ_SCAN_COUNTS(scope, counts, view.vertex_count);
    return counts;
}

uint64_t adj_largest_degree(adj_scope *scope, const uint64_t *offsets, uint32_t count) {
    return ADJ_REDUCE(scope, find_largest_degree, count, .offsets = offsets);
}

void adj_count_degrees(adj_scope *scope, const adj_graph *graph, adj_side side, adj_type type,
                       void *degrees) {
    if (!adj_require_side(scope, side)) return;
    uint32_t n = graph->view.vertex_count;
    const uint64_t *offsets = side_offsets(scope, graph, side);
    if (graph->view.arc_count > adj_type_max(type)) {
        uint64_t largest = adj_largest_degree(scope, offsets, n);
        if (largest > adj_type_max(type))
            adj_fail(scope, ADJ_ERROR_LIMIT, "a degree of %" PRIu64 " does not fit %s", largest,
                     adj_type_name(type));
    }
    ADJ_EACH(scope, subtract_offsets, n - n / 2, .offsets = offsets, .degrees = degrees,
             .type = type, .apart = n / 2, .pairs = n - n / 2);
}

void adj_weigh_degrees(adj_scope *scope, adj_graph *graph, adj_side side, bool weighted,
                       double *degrees) {
    if (!adj_require_side(scope, side)) return;
    if (weighted && graph->view.weights)
        ADJ_EACH_ARC(scope, sum_weights, graph->view, adj_graph_walk(scope, graph, side, false),
                     .degrees = degrees);
    else
        adj_count_degrees(scope, graph, side, ADJ_DOUBLE, degrees);
}

adj_status adj_degrees(adj_graph *graph, adj_side side, adj_type type, adj_array **degrees) {
    adj_scope scope = adj_scope_of(graph, "graph");
    ADJ_REQUIRE_RESULT(&scope, degrees);
    adj_array *made = adj_array_new(&scope, type, adj_graph_as_view(graph).vertex_count, 1);
    adj_count_degrees(&scope, graph, side, type, adj_data_of(made));
    adj_array_publish(&scope, made, degrees);
    return adj_scope_close(&scope);
}

adj_status adj_degrees_raw(adj_graph *graph, adj_side side, adj_type type, void *degrees) {
    adj_scope scope = adj_scope_of(graph, "graph");
    adj_array_over(&scope, type, adj_graph_as_view(graph).vertex_count, 1, degrees, 0, "degrees");
    adj_count_degrees(&scope, graph, side, type, degrees);
    return adj_scope_close(&scope);
}

adj_status adj_weighted_degrees(adj_graph *graph, adj_side side, adj_array **degrees) {
    adj_scope scope = adj_scope_of(graph, "graph");
    ADJ_REQUIRE_RESULT(&scope, degrees);
    adj_array *made = adj_array_new(&scope, ADJ_DOUBLE, adj_graph_as_view(graph).vertex_count, 1);
    adj_weigh_degrees(&scope, graph, side, true, adj_data_of(made));
    adj_array_publish(&scope, made, degrees);
    return adj_scope_close(&scope);
}

adj_status adj_weighted_degrees_raw(adj_graph *graph, adj_side side, double *degrees) {
    adj_scope scope = adj_scope_of(graph, "graph");
    adj_array_over(&scope, ADJ_DOUBLE, adj_graph_as_view(graph).vertex_count, 1, degrees, 0,
                   "degrees");
    adj_weigh_degrees(&scope, graph, side, true, degrees);
    return adj_scope_close(&scope);
}

#endif
