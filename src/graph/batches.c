/* Sorted rows in little more memory than they take. One pass over the edges counts the degrees. A
 * second sorts each batch by source and appends its runs to their rows, which keeps the input's
 * order. Then the rows are sorted a range at a time, in place. */
#include "graph/arcs.h"
#include "graph/id_map.h"

/* The edges may be across the bus, so targets are read only if they matter. An end that names no
 * vertex is left for the next pass to report. */
ADJ_ELEMENT_KERNEL(count_sources,
                   (adj_id_pairs ends; adj_id_map map; bool both_ways, drop_self_loops;
                    uint64_t *degrees;), {
    uint32_t u = adj_index_of(args.map, adj_id_at(args.ends.first, i)), v = ADJ_NO_VERTEX;
    if (args.both_ways || args.drop_self_loops)
        v = adj_index_of(args.map, adj_id_at(args.ends.second, i));
    if (u != ADJ_NO_VERTEX && !(u == v && args.drop_self_loops))
        adj_crowded_add(&args.degrees[u], (uint64_t)1);
    if (v != ADJ_NO_VERTEX && v != u && args.both_ways)
        adj_crowded_add(&args.degrees[v], (uint64_t)1);
});

/* A row's cursor is moved back by its run's start, so that cursor + i is the place of arc i; and
 * afterwards forward by the run's end. */
ADJ_ELEMENT_KERNEL(move_cursors, (adj_arcs arcs; uint64_t *cursors; bool after;), {
    uint32_t u = adj_arc_source(args.arcs, i);
    uint64_t other = args.after ? i + 1 : i - 1;
    if (other >= args.arcs.count || adj_arc_source(args.arcs, other) != u)
        args.cursors[u] += args.after ? i + 1 : 0 - i;
});

typedef struct destination {
    uint32_t *neighbors;
    adj_weights weights;
    uint64_t *origins;
} destination;

/* Without `cursors`, arc i goes to begin + i. Returns the self-loops. */
ADJ_REDUCE_KERNEL(place_arcs,
                  (adj_arcs arcs; destination to; const uint64_t *cursors; uint64_t begin;),
                  uint64_t, 0, ADJ_SUM, {
    uint32_t u = adj_arc_source(args.arcs, i), v = adj_arc_target(args.arcs, i);
    uint64_t at = (args.cursors ? args.cursors[u] : args.begin) + i;
    args.to.neighbors[at] = v;
    if (args.to.weights.data)
        adj_put_weight(args.to.weights, at, adj_get_weight(args.arcs.weights, i));
    if (args.to.origins) args.to.origins[at] = args.arcs.origins[i];
    return u == v;
});

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/rows.h"

/* The sort's two copies of a key and what it carries. */
static uint64_t batch_for(adj_scope *scope, const adj_building *building) {
    size_t carried = building->origins ? sizeof(uint64_t) : adj_type_size(building->weight_type);
    return adj_batch_size(scope, 2 * (sizeof(uint64_t) + carried));
}

/* Returns the offsets, one place late: entry v + 1 is the start of row v, and so its cursor. */
static uint64_t *count_rows(adj_scope *scope, const adj_building *building) {
    uint32_t n = building->map.count;
    uint64_t *offsets = ADJ_NEW_ZEROS(scope, uint64_t, n + 2ULL);
    if (!adj_progress(scope, "counting", ADJ_UNKNOWN_FRACTION)) return offsets;
    ADJ_EACH(scope, count_sources, building->input->ends.count, .ends = building->input->ends,
             .map = building->map, .both_ways = building->both_ways,
             .drop_self_loops = building->drop_self_loops, .degrees = offsets + 1);
    ADJ_SCAN_COUNTS(scope, offsets + 1, n);
    return offsets;
}

static uint64_t fill_rows(adj_scope *scope, const adj_building *building, destination to,
                          uint64_t *cursors) {
    uint64_t edges = building->input->ends.count, self_loops = 0, dropped;
    uint64_t most = batch_for(scope, building) >> building->both_ways;
    for (uint64_t first = 0;
         first < edges && adj_progress(scope, "placing", (double)first / (double)edges);
         first += most) {
        adj_arcs arcs =
            adj_pack_edges(scope, building, first, ADJ_MIN(most, edges - first), &dropped);
        adj_arcs_sort(scope, &arcs, arcs.bits, arcs.vertex_count - !dropped);
        arcs.count -= dropped;
        ADJ_EACH(scope, move_cursors, arcs.count, .arcs = arcs, .cursors = cursors);
        self_loops +=
            ADJ_REDUCE(scope, place_arcs, arcs.count, .arcs = arcs, .to = to, .cursors = cursors);
        ADJ_EACH(scope, move_cursors, arcs.count, .arcs = arcs, .cursors = cursors, .after = true);
        adj_arcs_release(scope, arcs);
    }
    return self_loops;
}

static void sort_rows(adj_scope *scope, const adj_building *building, adj_sorted_rows rows,
                      destination to) {
    uint64_t most = batch_for(scope, building), count = rows.view.arc_count;
    for (adj_row_range range = {0};
         range.end < count && adj_progress(scope, "sorting", (double)range.end / (double)count);) {
        range = adj_next_rows(scope, rows.view, range, most);
        adj_arcs arcs = adj_arcs_of_rows(scope, rows, range);
        adj_arcs_sort(scope, &arcs, 0, range.end_vertex - 1);
        (void)ADJ_REDUCE(scope, place_arcs, arcs.count, .arcs = arcs, .to = to,
                         .begin = range.begin);
        adj_arcs_release(scope, arcs);
    }
}

adj_sorted_rows adj_sort_in_batches(adj_scope *scope, const adj_building *building) {
    uint32_t n = building->map.count;
    uint64_t *offsets = count_rows(scope, building), count = ADJ_FETCH(scope, offsets, n + 1ULL);
    destination to = {.neighbors = adj_allocate_bulk(scope, count, sizeof *to.neighbors)};
    if (building->origins)
        to.origins = adj_allocate_bulk(scope, count, sizeof *to.origins);
    else if (building->weight_type)
        to.weights = adj_new_weights(scope, count, building->weight_type);
    adj_sorted_rows rows = {{.vertex_count = n,
                             .directed = true,
                             .double_weights = to.weights.type == ADJ_DOUBLE,
                             .arc_count = count,
                             .offsets = offsets,
                             .neighbors = to.neighbors,
                             .weights = to.weights.data},
                            .origins = to.origins};
    if (scope->status) return rows;
    rows.self_loops = fill_rows(scope, building, to, offsets + 1);
    adj_spend_edges(scope, building);
    if (!building->targets_ascend) sort_rows(scope, building, rows, to);
    return rows;
}

#endif
