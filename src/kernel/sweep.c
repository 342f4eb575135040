/* A stable sort by level, and not the order in which a search found the vertices, lays the pieces
 * out. That makes the order of every sum the same on every run. */
#include "kernel/sweep.h"

#include "graph/id_map.h"

ADJ_ELEMENT_KERNEL(key_by_level, (const uint32_t *levels; uint32_t level_count; uint64_t *keys;), {
    uint64_t level = ADJ_MIN(args.levels[i], args.level_count);
    args.keys[i] = level << 32 | i;
});

typedef struct ordering {
    const uint64_t *keys, *offsets;
    uint64_t *firsts; /* of each key's pieces */
    uint32_t count, level_count;
} ordering;

/* An empty row has one piece too, since its vertex must be finished. */
ADJ_ELEMENT_KERNEL(count_pieces, (ordering order;), {
    ordering order = args.order;
    order.firsts[i] = 0;
    if (i == order.count || order.keys[i] >> 32 == order.level_count) return;
    const uint64_t *row = order.offsets + (uint32_t)order.keys[i];
    order.firsts[i] = ADJ_MAX(adj_pieces_for(row[1] - row[0]), 1);
});

enum { PIECES_AT_ONCE = 4 };

/* By pieces and not by rows, so that a hub is shared out. */
ADJ_ELEMENT_KERNEL(cut_pieces, (ordering order; adj_piece *pieces;), {
    ordering order = args.order;
    uint64_t at = i * PIECES_AT_ONCE, end = ADJ_MIN(at + PIECES_AT_ONCE, order.firsts[order.count]);
    if (at >= end) return;
    for (uint32_t key = adj_search_ids(order.firsts, 0, 0, order.count, at + 1) - 1; at < end; at++) {
        key += at == order.firsts[key + 1];
        uint32_t v = (uint32_t)order.keys[key];
        adj_piece piece = adj_piece_of(v, order.offsets[v], order.offsets[v + 1], at - order.firsts[key]);
        if (order.firsts[key + 1] - order.firsts[key] > 1) piece.count |= ADJ_PART_OF_ROW;
        args.pieces[at] = piece;
    }
});

ADJ_ELEMENT_KERNEL(shorten_levels, (const uint32_t *levels; uint32_t count; uint32_t *words;), {
    uint32_t word = 0;
    for (uint32_t k = 0; k < 16; k++)
        word |= args.levels[ADJ_MIN(16 * i + k, args.count - 1)] % 4 << 2 * k;
    args.words[i] = word;
});

ADJ_ELEMENT_KERNEL(find_level_starts, (ordering order; uint64_t *starts;), {
    args.starts[i] =
        args.order.firsts[adj_search_ids(args.order.keys, 0, 0, args.order.count, i << 32)];
});

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/graph.h"
#include "kernel/search.h"

adj_sweep_plan adj_plan_sweep(adj_scope *scope, adj_graph *graph, adj_side side,
                              const uint32_t *levels, uint32_t level_count) {
    uint32_t n = graph->view.vertex_count;
    adj_sweep_plan plan = {
        {.graph = graph->view, .walk = adj_graph_arcs(scope, graph, side, false)},
        n + graph->view.arc_count / ADJ_PIECE_ARCS};
    adj_sort_job sort = {.count = n,
                         .keys = ADJ_NEW(scope, uint64_t, n),
                         .low_bit = 32,
                         .high_bit = 32 + adj_bit_width(level_count)};
    ADJ_EACH(scope, key_by_level, n, .levels = levels, .level_count = level_count,
             .keys = sort.keys);
    adj_sort(scope, &sort);

    ordering order = {sort.keys, plan.task.walk.offsets, ADJ_NEW(scope, uint64_t, n + 1ULL), n,
                      level_count};
    adj_piece *pieces = ADJ_NEW(scope, adj_piece, plan.most_pieces);
    uint64_t *starts = ADJ_NEW(scope, uint64_t, level_count + 1ULL);
    ADJ_EACH(scope, count_pieces, n + 1ULL, .order = order);
    ADJ_SCAN_COUNTS(scope, order.firsts, n);
    ADJ_EACH(scope, cut_pieces, plan.most_pieces / PIECES_AT_ONCE + 1, .order = order,
             .pieces = pieces);
    ADJ_EACH(scope, find_level_starts, level_count + 1ULL, .order = order, .starts = starts);
    adj_release(scope, order.keys);
    adj_release(scope, order.firsts);
    plan.task.sweep = (adj_sweep){.pieces = pieces,
                                  .level_starts = starts,
                                  .levels = levels,
                                  .arrivals = ADJ_NEW_ZEROS(scope, uint32_t, plan.most_pieces)};
    if (!graph->view.directed) {
        uint32_t *words = ADJ_NEW(scope, uint32_t, n / 16 + 1);
        ADJ_EACH(scope, shorten_levels, n / 16 + 1, .levels = levels, .count = n, .words = words);
        plan.task.sweep.levels = words, plan.task.sweep.short_levels = true;
    }
    return plan;
}

void adj_release_sweep(adj_scope *scope, const adj_sweep_plan *plan) {
    adj_release(scope, plan->task.sweep.pieces);
    adj_release(scope, plan->task.sweep.level_starts);
    adj_release(scope, plan->task.sweep.arrivals);
    if (plan->task.sweep.short_levels) adj_release(scope, plan->task.sweep.levels);
}

void adj_sweep_with(adj_scope *scope, const adj_kernel *kernel, const adj_sweep_plan *plan,
                    uint32_t first, uint32_t last, const void *args) {
    adj_task task = plan->task;
    task.partials = adj_device_allocate(scope, plan->most_pieces, kernel->value_size);
    task.sweep.direction = last < first ? -1 : 1;
    task.sweep.barrier = ADJ_NEW(scope, uint32_t, 1);
    uint64_t levels = 1ULL + (last < first ? first - last : last - first);
    for (uint64_t done = 0; done < levels && !scope->status; done += ADJ_STEPS_PER_LAUNCH) {
        task.sweep.first_level = first + (uint32_t)done * (uint32_t)task.sweep.direction;
        task.count = ADJ_MIN(levels - done, ADJ_STEPS_PER_LAUNCH);
        adj_set(scope, task.sweep.barrier, 0, sizeof *task.sweep.barrier);
        adj_launch(scope, kernel, task, args);
    }
    adj_release(scope, task.sweep.barrier);
    adj_release(scope, task.partials);
}

#endif
