/* Breadth-first search: each vertex's hops from the nearest source, in O(vertices + arcs).
 *
 * The traversal schedule does the work. It pushes from a small frontier and has the unreached
 * vertices pull from a large one (Beamer, Asanovic and Patterson, "Direction-optimizing
 * breadth-first search", 2012). A search that goes deep spends its time on the threads' meeting
 * after each level, so it goes on as one for shortest paths, in which threads may run ahead and be
 * corrected. Which arc reaches a vertex first is a race, so parents are chosen afterwards. */
#include "kernel/builtin.h"

#include <adjacent/paths.h>

ADJ_TRAVERSAL_KERNEL(mark_levels, (uint32_t *levels;), true, { args.levels[v] = depth; });

ADJ_ELEMENT_KERNEL(flag_level, (const uint32_t *levels; uint32_t level; bool *flags;),
                   { args.flags[i] = args.levels[i] == args.level; });

ADJ_PRIORITY_KERNEL(lower_levels, (uint32_t *levels; uint32_t deepest;), ADJ_PEEK(&args.levels[v]), {
    uint32_t level = ADJ_PEEK(&args.levels[u]) + 1;
    return level <= args.deepest && level < adj_atomic_min(&args.levels[v], level);
});

ADJ_REDUCE_KERNEL(find_deepest, (const uint32_t *levels;), uint32_t, 0, ADJ_MAX,
                  { return args.levels[i] == ADJ_UNREACHED ? 0 : args.levels[i]; });

ADJ_VERTEX_KERNEL(root_parents, (const uint32_t *levels; uint32_t *parents;),
                  { args.parents[v] = args.levels[v] ? ADJ_NO_VERTEX : v; });

ADJ_EDGE_KERNEL(offer_parents,
                (const uint32_t *levels; const double *distances; uint32_t *parents;
                 bool backwards;), {
    uint32_t parent = args.backwards ? v : u, child = args.backwards ? u : v;
    uint32_t level = args.levels[child];
    if (level == ADJ_UNREACHED || level == 0 || args.levels[parent] != level - 1) return;
    if (args.distances && args.distances[parent] + weight != args.distances[child]) return;
    if (parent < ADJ_PEEK(&args.parents[child])) adj_atomic_min(&args.parents[child], parent);
});

#ifndef ADJ_DEVICE_PASS
#include "algorithms/paths.h"
#include "core/transfer.h"
#include "graph/graph.h"

/* The transpose costs about as much as three searches save by it. It is only a shortcut, so it is
 * not built where memory is short. */
static bool is_worth_transposing(adj_scope *scope, adj_graph *graph) {
    enum { SEARCHES_TO_REPAY = 3, BYTES_PER_ARC = 48, BYTES_PER_VERTEX = 96 };
    adj_graph_view g = graph->view;
    return ++graph->searches > SEARCHES_TO_REPAY &&
           adj_fits(scope,
                    BYTES_PER_ARC * g.arc_count + BYTES_PER_VERTEX * (uint64_t)g.vertex_count);
}

static uint32_t go_deeper(adj_scope *scope, adj_graph *graph, adj_side side, uint32_t *levels,
                          uint32_t from, uint32_t deepest) {
    enum { BUCKET_LEVELS = 16 }; /* flat from there to 32 on a grid, on an H100 */
    uint32_t n = graph->view.vertex_count;
    bool *starts = ADJ_NEW(scope, bool, n);
    ADJ_EACH(scope, flag_level, n, .levels = levels, .level = from, .flags = starts);
    adj_search_plan plan = {
        .starts = starts, .side = side, .width = BUCKET_LEVELS, .fixed_width = true};
    ADJ_SEARCH(scope, lower_levels, graph, plan, .levels = levels, .deepest = deepest);
    adj_release(scope, starts);
    return ADJ_REDUCE(scope, find_deepest, n, .levels = levels);
}

uint32_t adj_find_levels(adj_scope *scope, adj_graph *graph, adj_search_plan plan,
                         uint32_t *levels) {
    plan.may_pull = !graph->view.directed || plan.side == ADJ_IN ||
                    graph->sides[ADJ_IN].walk.offsets || is_worth_transposing(scope, graph);
    adj_set(scope, levels, 0xff, graph->view.vertex_count * sizeof *levels);
    enum { DEEP = 64 };
    uint32_t deepest = plan.max_rounds ? plan.max_rounds : UINT32_MAX;
    /* A CPU's few threads meet too quickly for it to pay. */
    uint32_t shallow = scope->context->device.is_gpu ? ADJ_MIN(deepest, DEEP) : deepest;
    plan.max_rounds = shallow;
    uint32_t rounds = ADJ_SEARCH(scope, mark_levels, graph, plan, .levels = levels);
    if (rounds < shallow || rounds == deepest) return rounds;
    return go_deeper(scope, graph, plan.side, levels, rounds, deepest);
}

adj_array *adj_find_parents(adj_scope *scope, adj_graph *graph, adj_side side,
                            const uint32_t *levels, const double *distances) {
    adj_graph_view g = graph->view;
    adj_array *parents = adj_array_new(scope, ADJ_UINT32, g.vertex_count, 1);
    ADJ_EACH_VERTEX(scope, root_parents, g, .levels = levels, .parents = adj_data_of(parents));
    /* In an undirected graph either reading is right, and this one keeps a row's atomics local. */
    ADJ_EACH_ARC(scope, offer_parents, g, adj_graph_walk(scope, graph, ADJ_OUT, false),
                 .levels = levels, .distances = distances, .parents = adj_data_of(parents),
                 .backwards = side == ADJ_IN || !g.directed);
    return parents;
}

adj_status adj_bfs(adj_graph *graph, const uint32_t *sources, size_t source_count,
                   const adj_bfs_options *options, adj_array **levels) {
    adj_scope scope = adj_scope_of(graph, "graph");
    adj_bfs_options given = options ? *options : (adj_bfs_options){0};
    if (given.parents) *given.parents = NULL;
    if (!ADJ_REQUIRE_RESULT(&scope, levels) || !adj_require_side(&scope, given.side))
        return adj_scope_close(&scope);

    adj_search_plan plan = adj_plan_from(&scope, graph, sources, source_count);
    plan.side = given.side;
    plan.max_rounds = given.max_depth;
    adj_array *found = adj_array_new(&scope, ADJ_UINT32, graph->view.vertex_count, 1);
    adj_find_levels(&scope, graph, plan, adj_data_of(found));
    if (given.parents)
        adj_array_publish(&scope,
                          adj_find_parents(&scope, graph, given.side, adj_data_of(found), NULL),
                          given.parents);
    adj_array_publish(&scope, found, levels);
    return adj_scope_close(&scope);
}

#endif
