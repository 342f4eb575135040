/* The memory model. Each figure is read off the code that allocates, rounded up, and tested against
 * the peaks measured on both back ends. */
#include <adjacent/estimate.h>

#include "core/scope.h"

#include <math.h>

typedef struct counts {
    double vertices, edges, arcs;
    double weight; /* bytes */
    bool directed, simple;
} counts;

typedef struct usage {
    double peak, kept;
} usage;

/* Tables that do not grow with the graph, or only up to a bound. */
static const double FIXED_BYTES = 256 << 10;

static double bytes(counts g, double a_vertex, double an_arc) {
    return a_vertex * g.vertices + an_arc * g.arcs;
}

static usage then(usage first, usage second) {
    return (usage){fmax(first.peak, first.kept + second.peak), first.kept + second.kept};
}

static usage working(double scratch, double kept) { return (usage){scratch + kept, kept}; }

static usage walk_plan(counts g) { return working(bytes(g, 4, 0), bytes(g, 4, 0.14)); }

/* Two copies of the keys and weights, and the sort's own scratch. */
static usage sorted_rows(counts g) {
    return (usage){bytes(g, 8, 17 + 2 * g.weight), bytes(g, 8, 4 + g.weight)};
}

static usage in_side(counts g) {
    return g.directed ? then(sorted_rows(g), walk_plan(g)) : walk_plan(g);
}

static usage both_sides(counts g) {
    return g.directed ? then(walk_plan(g), in_side(g)) : walk_plan(g);
}

static counts simplified(counts g) {
    return (counts){g.vertices, g.edges, 2 * g.edges, .simple = true};
}

/* Merging repeats takes more than sorting them. */
static usage simple_twin(counts g) {
    counts twin = simplified(g);
    usage built = {bytes(twin, 16, 29), bytes(twin, 8, 4)};
    return g.simple ? (usage){0, 0} : then(walk_plan(g), built);
}

/* Two queues of pieces of rows, and `marks` bytes a vertex. */
static double search(counts g, double marks) {
    return 32 * fmin(g.vertices, g.arcs) + bytes(g, marks, 0.25);
}

/* The text goes through two windows, and the rows of one through a table of their own. */
static usage load(counts g, double id_bytes) {
    const double WINDOW = 64 << 20, LINE = 6 * id_bytes + 3 * g.weight, ROWS_A_WINDOW = WINDOW / 8;
    double table = 1.25 * g.edges * (2 * id_bytes + g.weight);
    double parsing =
        2.25 * fmin(g.edges * LINE, WINDOW) + 26 * fmin(g.edges, ROWS_A_WINDOW) + table;
    double sorting_ids = id_bytes > 4 ? table + 2 * 24 * g.edges : 0;
    double packing = table + bytes(g, 8, 8 + g.weight);
    usage rows = sorted_rows(g);
    rows.peak = fmax(fmax(parsing, sorting_ids), fmax(packing, rows.peak) + bytes(g, 8, 0));
    return (usage){rows.peak, rows.kept + bytes(g, 8, 0)};
}

static usage usage_of(adj_scope *scope, adj_work work, counts g) {
    counts twin = simplified(g);
    switch (work) {
    case ADJ_WORK_LOAD: return load(g, 4);
    case ADJ_WORK_LOAD_SPARSE_IDS: return load(g, 8);
    case ADJ_WORK_TRANSPOSE: return in_side(g);
    case ADJ_WORK_BFS: return then(walk_plan(g), working(search(g, 13), bytes(g, 8, 0)));
    case ADJ_WORK_SSSP: return then(walk_plan(g), working(search(g, 20), bytes(g, 12, 0)));
    case ADJ_WORK_PAGERANK: return then(both_sides(g), working(bytes(g, 36, 0.04), bytes(g, 8, 0)));
    case ADJ_WORK_BETWEENNESS: return then(in_side(g), working(bytes(g, 65, 0.3), bytes(g, 8, 0)));
    case ADJ_WORK_SCC:
        if (g.directed) return then(in_side(g), working(search(g, 25), bytes(g, 4, 0)));
        /* fall through */
    case ADJ_WORK_WCC:
        return g.directed ? then(working(0, bytes(g, 4, 0)), walk_plan(g))
                          : working(search(g, 5), bytes(g, 4, 0));
    case ADJ_WORK_CDLP:
        return then(both_sides(g), working(bytes(g, 8, g.directed ? 32 : 16), bytes(g, 4, 0)));
    case ADJ_WORK_TRIANGLES:
        return then(then(simple_twin(g), walk_plan(twin)),
                    working(bytes(twin, 32, 17), bytes(g, 8, 0)));
    case ADJ_WORK_CORE_NUMBERS:
        return then(simple_twin(g), working(search(twin, 12), bytes(g, 4, 0)));
    }
    adj_fail(scope, ADJ_ERROR_ARGUMENT, "work is %d, which is no adj_work", (int)work);
    return (usage){0, 0};
}

static uint64_t whole_bytes(double estimate) {
    estimate += FIXED_BYTES;
    return estimate < 0x1p64 ? (uint64_t)estimate : UINT64_MAX;
}

adj_status adj_estimate_memory(adj_work work, const adj_graph_info *graph,
                               adj_memory_estimate *estimate) {
    adj_scope scope = {0};
    if (!adj_require(&scope, graph, "graph") || !adj_require(&scope, estimate, "estimate"))
        return scope.status;
    counts g = {.vertices = graph->vertices,
                .edges = (double)graph->edges,
                .arcs = (double)graph->edges * (graph->directed ? 1 : 2),
                .weight = !graph->weighted                  ? 0
                          : graph->weight_type == ADJ_FLOAT ? 4
                                                            : 8,
                .directed = graph->directed,
                .simple = graph->simple};
    usage found = usage_of(&scope, work, g);
    if (!scope.status)
        *estimate = (adj_memory_estimate){.peak_bytes = whole_bytes(found.peak),
                                          .kept_bytes = whole_bytes(found.kept)};
    return scope.status;
}
