/* The plan that the edge and gather schedules follow: 4 bytes a vertex and 1.06 bits an arc. */
#include "kernel/builtin.h"

ADJ_VERTEX_KERNEL(flag_filled_rows, (uint32_t *filled;), {
    args.filled[v] = adj_out_degree(g, v) != 0;
    if (v == 0) args.filled[g.vertex_count] = 0;
});

ADJ_VERTEX_KERNEL(list_rows, (const uint32_t *ranks; uint32_t *rows, *row_ends;), {
    uint32_t rank = args.ranks[v];
    uint64_t end = adj_row_end(g, v);
    if (adj_row_begin(g, v) == end) {
        args.rows[args.ranks[g.vertex_count] + (v - rank)] = v;
        return;
    }
    args.rows[rank] = v;
    adj_atomic_or(&args.row_ends[(end - 1) / 32], 1U << (end - 1) % 32);
});

ADJ_ELEMENT_KERNEL(find_chunk_rows,
                   (adj_graph_view graph; const uint32_t *ranks; uint32_t *chunk_rows;), {
    uint32_t low = 0, high = args.graph.vertex_count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (adj_row_end(args.graph, middle) <= i * ADJ_CHUNK_ARCS)
            low = middle + 1;
        else
            high = middle;
    }
    args.chunk_rows[i] = args.ranks[low];
});

ADJ_EDGE_KERNEL(number_rows, (uint32_t *rows;), { args.rows[e] = u; });

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/graph.h"

adj_walk adj_plan_walk(adj_scope *scope, adj_graph_view view) {
    uint32_t n = view.vertex_count;
    uint64_t chunks = (view.arc_count + ADJ_CHUNK_ARCS - 1) / ADJ_CHUNK_ARCS;
    uint32_t *rows = ADJ_NEW(scope, uint32_t, n);
    uint32_t *row_ends = ADJ_NEW_ZEROS(scope, uint32_t, chunks *(ADJ_CHUNK_ARCS / 32));
    uint32_t *chunk_rows = ADJ_NEW(scope, uint32_t, chunks);
    adj_walk walk = {view.offsets, view.neighbors, view.weights, NULL, rows,
                     row_ends,     chunk_rows,     chunks,       0};
    if (!n) return walk;

    uint32_t *ranks = ADJ_NEW(scope, uint32_t, (uint64_t)n + 1);
    ADJ_EACH_VERTEX(scope, flag_filled_rows, view, .filled = ranks);
    ADJ_SCAN_COUNTS(scope, ranks, n);
    ADJ_EACH_VERTEX(scope, list_rows, view, .ranks = ranks, .rows = rows, .row_ends = row_ends);
    ADJ_EACH(scope, find_chunk_rows, chunks, .graph = view, .ranks = ranks,
             .chunk_rows = chunk_rows);
    walk.filled_rows = (uint32_t)ADJ_FETCH(scope, ranks, n);
    adj_release(scope, ranks);
    return walk;
}

void adj_release_plan(adj_scope *scope, adj_walk walk) {
    adj_release(scope, walk.rows);
    adj_release(scope, walk.row_ends);
    adj_release(scope, walk.chunk_rows);
}

uint32_t *adj_expand_rows(adj_scope *scope, const uint64_t *offsets, uint32_t rows,
                          uint64_t count) {
    uint32_t *numbers = ADJ_NEW_INPUT(scope, uint32_t, count);
    /* The schedule may load neighbours, though the kernel has no use for them. */
    adj_graph_view view = {
        .vertex_count = rows, .arc_count = count, .offsets = offsets, .neighbors = numbers};
    adj_walk walk = adj_plan_walk(scope, view);
    ADJ_EACH_ARC(scope, number_rows, view, walk, .rows = numbers);
    adj_release_plan(scope, walk);
    return numbers;
}

adj_walk adj_graph_walk(adj_scope *scope, adj_graph *graph, adj_side side, bool positions) {
    bool transposed = side == ADJ_IN && graph->view.directed;
    adj_cached_walk *cached = &graph->sides[transposed ? ADJ_IN : ADJ_OUT];
    bool complete = cached->walk.rows && (!transposed || !positions || cached->walk.positions);
    if (complete || scope->status) return cached->walk;

    const uint64_t *origins = NULL;
    adj_graph_view view =
        transposed ? adj_transpose(scope, graph, positions ? &origins : NULL) : graph->view;
    adj_walk walk = adj_plan_walk(scope, view);
    walk.positions = origins;
    if (scope->status) return walk;

    adj_take(scope, &cached->memory);
    const void *parts[] = {walk.offsets, walk.neighbors, walk.weights,   walk.positions,
                           walk.rows,    walk.row_ends,  walk.chunk_rows};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        adj_keep(scope, &cached->memory, parts[i]);
    return cached->walk = walk;
}

adj_walk adj_graph_arcs(adj_scope *scope, adj_graph *graph, adj_side side, bool positions) {
    adj_graph_view view = graph->view;
    if (side == ADJ_IN && view.directed) return adj_graph_walk(scope, graph, side, positions);
    return (adj_walk){
        .offsets = view.offsets, .neighbors = view.neighbors, .weights = view.weights};
}

#endif
