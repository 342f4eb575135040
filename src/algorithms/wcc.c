/* Weakly connected components, each labelled by its smallest vertex, in about O(arcs).
 *
 * A concurrent union-find in which the larger root always goes under the smaller, so the result
 * does not depend on the order. Two neighbours of each vertex are joined first. That gathers most
 * of a giant component, whose vertices' other arcs can then be skipped: an edge that leaves it is
 * seen from its other end (Sutton, Ben-Nun and Barak, "Afforest", 2018).
 *
 * A long path of rising indices makes a tree as deep as itself, which one thread would take seconds
 * to climb. So a climb gives up after a while, and then the trees are flattened and it all repeats.
 */
#include "kernel/builtin.h"

enum { SAMPLED_ARCS = 2, SAMPLES = 64, LONGEST_ALONE = 32, LONGEST_CLIMB = 64 };

typedef struct forest {
    uint32_t *parents;
    uint32_t *gave_up; /* on an arc */
} forest;

/* A stale parent is still an ancestor, so these reads need not be fresh. Halves the path. */
ADJ_INLINE uint32_t find_root(forest f, uint32_t v) {
    for (uint32_t parent = ADJ_PEEK(&f.parents[v]), steps = 0; parent != v; steps++) {
        if (steps == LONGEST_CLIMB) return ADJ_NO_VERTEX;
        uint32_t above = ADJ_PEEK(&f.parents[parent]);
        if (above != parent) ADJ_POKE(&f.parents[v], above);
        v = parent, parent = above;
    }
    return v;
}

ADJ_INLINE void unite(forest f, uint32_t u, uint32_t v) {
    u = find_root(f, u), v = find_root(f, v);
    for (uint32_t tries = 0; ADJ_MAX(u, v) != ADJ_NO_VERTEX && tries < LONGEST_CLIMB; tries++) {
        uint32_t high = ADJ_MAX(u, v), low = ADJ_MIN(u, v);
        if (high == low) return;
        uint32_t seen = adj_atomic_cas(&f.parents[high], high, low);
        if (seen == high) return;
        u = find_root(f, seen), v = low;
    }
    if (!ADJ_PEEK(f.gave_up)) ADJ_POKE(f.gave_up, 1U);
}

/* Rows are sorted, so the first neighbour is the smallest, and linking to it needs no atomic. */
ADJ_VERTEX_KERNEL(link_first, (forest f;), {
    if (v == 0) *args.f.gave_up = 0;
    args.f.parents[v] = adj_out_degree(g, v) ? ADJ_MIN(v, adj_neighbor(g, adj_row_begin(g, v))) : v;
});

ADJ_VERTEX_KERNEL(link_sampled, (forest f;), {
    uint64_t begin = adj_row_begin(g, v), end = ADJ_MIN(adj_row_end(g, v), begin + SAMPLED_ARCS);
    for (uint64_t e = begin; e < end; e++)
        if (e > begin || adj_neighbor(g, e) > v) unite(args.f, v, adj_neighbor(g, e));
});

/* Returns whether it got there. Only v's own parent changes, so no thread undoes another's work. */
ADJ_INLINE bool point_at_root(forest f, uint32_t v) {
    uint32_t parent = ADJ_PEEK(&f.parents[v]), root = parent, steps = 0;
    for (uint32_t above; steps < LONGEST_CLIMB && (above = ADJ_PEEK(&f.parents[root])) != root;
         steps++)
        root = above;
    if (root != parent) ADJ_POKE(&f.parents[v], root);
    return steps < LONGEST_CLIMB;
}

ADJ_VERTEX_KERNEL(flatten, (forest f;), { point_at_root(args.f, v); });

typedef struct census {
    uint32_t roots;
    bool too_deep, gave_up;
} census;

ADJ_INLINE census census_of(uint32_t roots, bool too_deep, bool gave_up) {
    census made = {roots, too_deep, gave_up};
    return made;
}

ADJ_INLINE census add_censuses(census a, census b) {
    return census_of(a.roots + b.roots, a.too_deep | b.too_deep, a.gave_up | b.gave_up);
}

ADJ_REDUCE_KERNEL(flatten_and_count, (forest f;), census, census_of(0, false, false), add_censuses, {
    uint32_t roots = ADJ_PEEK(&args.f.parents[i]) == i;
    return census_of(roots, !point_at_root(args.f, (uint32_t)i), i == 0 && *args.f.gave_up);
});

/* The commonest root among the targets of some arcs, in the low half. */
ADJ_REDUCE_KERNEL(find_giant, (adj_graph_view graph; const uint32_t *parents;), uint64_t, 0,
                  ADJ_MAX, {
    uint64_t stride = args.graph.arc_count / SAMPLES, votes = 0;
    uint32_t root = args.parents[adj_neighbor(args.graph, i * stride)];
    for (uint64_t k = 0; k < SAMPLES; k++)
        votes += args.parents[adj_neighbor(args.graph, k * stride)] == root;
    return votes << 32 | root;
});

/* Returns whether it left any long row to the frontier schedule. */
ADJ_REDUCE_KERNEL(link_rest,
                  (adj_graph_view graph; forest f; const uint64_t *giant;
                   bool *long_rows;), unsigned, 0, ADJ_OR, {
    uint32_t v = (uint32_t)i;
    uint64_t degree =
        ADJ_PEEK(&args.f.parents[v]) == (uint32_t)*args.giant ? 0 : adj_out_degree(args.graph, v);
    if ((args.long_rows[v] = degree > LONGEST_ALONE)) return 1;
    for (uint64_t k = SAMPLED_ARCS; k < degree; k++)
        unite(args.f, v, adj_neighbor(args.graph, adj_row_begin(args.graph, v) + k));
    return 0;
});

ADJ_FRONTIER_KERNEL(link_long_rows, (forest f;), {
    unite(args.f, u, v);
    return false;
});

ADJ_EDGE_KERNEL(link_all, (forest f;), {
    if (ADJ_PEEK(&args.f.parents[u]) != ADJ_PEEK(&args.f.parents[v])) unite(args.f, u, v);
});

#ifndef ADJ_DEVICE_PASS
#include "algorithms/components.h"
#include "array/array.h"
#include "core/transfer.h"
#include "graph/graph.h"
#include "kernel/search.h"

static void link_outside_giant(adj_scope *scope, adj_graph *graph, forest f) {
    adj_graph_view g = graph->view;
    uint64_t *giant = ADJ_NEW(scope, uint64_t, 1);
    bool *long_rows = ADJ_NEW(scope, bool, g.vertex_count);
    adj_launch_reduction(scope, &find_giant_kernel, SAMPLES,
                         &(find_giant_args){.graph = g, .parents = f.parents}, giant);
    if (ADJ_REDUCE(scope, link_rest, g.vertex_count, .graph = g, .f = f, .giant = giant,
                   .long_rows = long_rows))
        ADJ_SEARCH(scope, link_long_rows, graph, (adj_search_plan){.starts = long_rows}, .f = f);
    adj_release(scope, giant);
    adj_release(scope, long_rows);
}

uint32_t adj_label_weak_components(adj_scope *scope, adj_graph *graph, uint32_t *labels) {
    adj_graph_view g = graph->view;
    forest f = {labels, ADJ_NEW(scope, uint32_t, 1)};
    ADJ_EACH_VERTEX(scope, link_first, g, .f = f);
    /* With few neighbours to choose from, those links make deep trees. */
    if (g.arc_count < 8ULL * g.vertex_count) ADJ_EACH_VERTEX(scope, flatten, g, .f = f);
    for (;;) {
        ADJ_EACH_VERTEX(scope, link_sampled, g, .f = f);
        ADJ_EACH_VERTEX(scope, flatten, g, .f = f);
        /* A directed arc is seen from one end only, so none can be skipped. */
        if (g.directed)
            ADJ_EACH_ARC(scope, link_all, g, adj_graph_walk(scope, graph, ADJ_OUT, false), .f = f);
        else if (g.arc_count)
            link_outside_giant(scope, graph, f);
        census found;
        do found = ADJ_REDUCE(scope, flatten_and_count, g.vertex_count, .f = f);
        while (found.too_deep);
        if (!found.gave_up) return found.roots;
        adj_set(scope, f.gave_up, 0, sizeof *f.gave_up);
        adj_progress(scope, "components", ADJ_UNKNOWN_FRACTION);
    }
}

adj_status adj_components_by(adj_labeller *label, adj_graph *graph, adj_array **labels,
                             uint32_t *count) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (count) *count = 0;
    if (!ADJ_REQUIRE_RESULT(&scope, labels)) return adj_scope_close(&scope);
    adj_array *result = adj_array_new(&scope, ADJ_UINT32, graph->view.vertex_count, 1);
    uint32_t found = label(&scope, graph, adj_data_of(result));
    if (count) *count = found;
    adj_array_publish(&scope, result, labels);
    return adj_scope_close(&scope);
}

adj_status adj_wcc(adj_graph *graph, adj_array **labels, uint32_t *count) {
    return adj_components_by(adj_label_weak_components, graph, labels, count);
}

#endif
