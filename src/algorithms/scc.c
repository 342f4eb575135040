/* Strongly connected components, each labelled by its smallest vertex.
 *
 * Three stages, after Slota, Rajamanickam and Madduri ("BFS and coloring-based parallel algorithms
 * for strongly connected components", 2014). Trimming peels off vertices with no way in or out. A
 * search each way from one well-connected vertex takes the giant component. The rest is coloured:
 * each vertex takes the least colour that reaches it, and whatever reaches a colour's origin within
 * that colour is its component. Colours are random, so a vertex keeps about half its ancestors from
 * one pass to the next, and even a chain needs only O(log vertices) passes. */
#include "kernel/builtin.h"

/* A vertex's root is a member of its component, or OPEN until that is known. */
#define OPEN ADJ_NO_VERTEX

/* Closing the dead ends too spares them the counting, however many arcs lead there. */
ADJ_VERTEX_KERNEL(find_untouched, (const uint64_t *degrees, *onward; uint32_t *roots; bool *starts;), {
    args.starts[v] = !args.degrees[v];
    if (args.starts[v] || args.onward[v] == args.onward[v + 1]) args.roots[v] = v;
});

ADJ_FRONTIER_KERNEL(peel_untouched, (uint64_t *degrees; uint32_t *roots;), {
    if (ADJ_PEEK(&args.roots[v]) != OPEN || adj_crowded_add(&args.degrees[v], UINT64_MAX) != 1) return false;
    ADJ_POKE(&args.roots[v], v);
    return true;
});

/* In the low half, an open vertex with many arcs both ways; 0 if none is open. */
ADJ_REDUCE_KERNEL(choose_pivot, (const uint64_t *out, *in; const uint32_t *roots;), uint64_t, 0,
                  ADJ_MAX, {
    uint64_t arcs = ADJ_MIN(args.out[i + 1] - args.out[i], args.in[i + 1] - args.in[i]);
    return args.roots[i] == OPEN ? ADJ_MIN(arcs, UINT32_MAX) << 32 | i : 0;
});

/* A colour is a random number above its origin's index; 0 is none. Vertices of different `parts`
 * are in different components. */
typedef struct coloring {
    uint64_t *colors;
    uint32_t *parts, *roots;
} coloring;

ADJ_TRAVERSAL_KERNEL(color_descendants, (coloring c; uint64_t color;), args.c.roots[v] == OPEN,
                     { args.c.colors[v] = args.color; });

ADJ_TRAVERSAL_KERNEL(close_ancestors, (coloring c;), args.c.colors[v] == args.c.colors[u],
                     { args.c.roots[v] = (uint32_t)args.c.colors[v]; });

/* Returns whether any vertex is open. */
ADJ_REDUCE_KERNEL(deal_colors, (coloring c; uint64_t pass; bool *starts;), unsigned, 0, ADJ_OR, {
    bool open = args.starts[i] = args.c.roots[i] == OPEN;
    args.c.parts[i] = open ? (uint32_t)args.c.colors[i] : OPEN;
    args.c.colors[i] = open ? (adj_mix(args.pass << 32 | i) | 1ULL << 32) >> 32 << 32 | i : 0;
    return open;
});

ADJ_FRONTIER_KERNEL(spread_colors, (coloring c;), {
    uint64_t color = ADJ_PEEK(&args.c.colors[u]);
    return args.c.parts[u] == args.c.parts[v] && color < ADJ_PEEK(&args.c.colors[v]) &&
           color < adj_atomic_min(&args.c.colors[v], color);
});

ADJ_VERTEX_KERNEL(find_origins, (coloring c; bool *starts;),
                  { args.starts[v] = args.c.colors[v] && (uint32_t)args.c.colors[v] == v; });

ADJ_VERTEX_KERNEL(offer_smallest, (const uint32_t *roots; uint32_t *smallest;), {
    uint32_t *smallest = &args.smallest[args.roots[v]];
    if (v < adj_atomic_load(smallest)) adj_atomic_min(smallest, v);
});

ADJ_REDUCE_KERNEL(take_smallest, (uint32_t *roots; const uint32_t *smallest;), uint32_t, 0,
                  ADJ_SUM, { return (args.roots[i] = args.smallest[args.roots[i]]) == i; });

#ifndef ADJ_DEVICE_PASS
#include "algorithms/components.h"
#include "core/transfer.h"
#include "graph/degree.h"
#include "graph/graph.h"
#include "kernel/search.h"

/* Peels along `side` the vertices that have no arc left on the other. */
static void trim(adj_scope *scope, adj_graph *graph, adj_side side, coloring c, bool *starts) {
    uint64_t *degrees = c.colors;
    adj_count_degrees(scope, graph, side == ADJ_OUT ? ADJ_IN : ADJ_OUT, ADJ_UINT64, degrees);
    ADJ_EACH_VERTEX(scope, find_untouched, graph->view, .degrees = degrees,
                    .onward = adj_graph_arcs(scope, graph, side, false).offsets, .roots = c.roots,
                    .starts = starts);
    adj_search_plan plan = {.starts = starts, .side = side};
    ADJ_SEARCH(scope, peel_untouched, graph, plan, .degrees = degrees, .roots = c.roots);
}

static void take_giant(adj_scope *scope, adj_graph *graph, const uint64_t *in_offsets, coloring c) {
    adj_graph_view g = graph->view;
    adj_set(scope, c.colors, 0, g.vertex_count * sizeof *c.colors);
    uint64_t best = ADJ_REDUCE(scope, choose_pivot, g.vertex_count, .out = g.offsets,
                               .in = in_offsets, .roots = c.roots);
    if (!best) return;
    adj_search_plan plan = adj_plan_from(scope, graph, &(uint32_t){(uint32_t)best}, 1);
    plan.may_pull = true;
    ADJ_SEARCH(scope, color_descendants, graph, plan, .c = c, .color = best);
    plan.side = ADJ_IN;
    ADJ_SEARCH(scope, close_ancestors, graph, plan, .c = c);
}

static uint32_t label_strong_components(adj_scope *scope, adj_graph *graph, uint32_t *labels) {
    adj_graph_view g = graph->view;
    if (!g.directed) return adj_label_weak_components(scope, graph, labels);
    uint32_t n = g.vertex_count;
    const uint64_t *in_offsets = adj_graph_arcs(scope, graph, ADJ_IN, false).offsets;
    coloring c = {ADJ_NEW(scope, uint64_t, n), ADJ_NEW(scope, uint32_t, n), labels};
    bool *starts = ADJ_NEW(scope, bool, n);
    adj_set(scope, labels, 0xff, n * sizeof *labels);
    trim(scope, graph, ADJ_OUT, c, starts);
    trim(scope, graph, ADJ_IN, c, starts);
    take_giant(scope, graph, in_offsets, c);

    adj_search_plan forwards = {.starts = starts}, backwards = {.starts = starts, .side = ADJ_IN};
    for (uint64_t pass = 1;
         ADJ_REDUCE(scope, deal_colors, n, .c = c, .pass = pass, .starts = starts); pass++) {
        ADJ_SEARCH(scope, spread_colors, graph, forwards, .c = c);
        ADJ_EACH_VERTEX(scope, find_origins, g, .c = c, .starts = starts);
        ADJ_SEARCH(scope, close_ancestors, graph, backwards, .c = c);
        adj_progress(scope, "strong components", ADJ_UNKNOWN_FRACTION);
    }
    uint32_t *smallest = c.parts; /* all OPEN by now, which is above any index */
    ADJ_EACH_VERTEX(scope, offer_smallest, g, .roots = labels, .smallest = smallest);
    return ADJ_REDUCE(scope, take_smallest, n, .roots = labels, .smallest = smallest);
}

adj_status adj_scc(adj_graph *graph, adj_array **labels, uint32_t *count) {
    return adj_components_by(label_strong_components, graph, labels, count);
}

#endif
