/* Random edges. Edge i is a function of the seed and i alone, so threads may draw in any order. */
#include "kernel/builtin.h"

typedef struct drawn_edges {
    uint64_t stream; /* the seed, hashed */
    uint32_t *sources, *targets;
    float *weights; /* optional */
} drawn_edges;

/* The output of SplitMix64 in state x. */
ADJ_INLINE uint64_t hash(uint64_t x) { return adj_mix(x + 0x9e3779b97f4a7c15ULL); }

/* A number below 100 with FRACTION_BITS after the point. Whole percentages thus depend on
 * bits % 100 alone, as in the reference graphs, and finer chances still count. */
enum { FRACTION_BITS = 24, CERTAIN = 100 << FRACTION_BITS };
ADJ_INLINE uint32_t percentile(uint64_t bits) {
    return (uint32_t)(bits % 100 << FRACTION_BITS | bits >> (64 - FRACTION_BITS));
}

ADJ_INLINE void put_drawn(drawn_edges edges, uint64_t slot, uint32_t u, uint32_t v) {
    edges.sources[slot] = u;
    edges.targets[slot] = v;
    if (edges.weights)
        edges.weights[slot] =
            (float)(1 + hash((uint64_t)ADJ_MIN(u, v) << 32 | ADJ_MAX(u, v)) % 255);
}

/* A bijection of the numbers below 2^scale: an odd multiplier and a shift can both be undone. */
ADJ_INLINE uint32_t scrambled(uint32_t x, uint32_t scale) {
    for (int step = 0; step < 3; step++) {
        x = (x * 0x9e3779b1U + 0x7f4a7c15U) & ((1U << scale) - 1);
        x ^= x >> (scale / 2 + 1);
    }
    return x;
}

/* `limits` are the percentiles at which the second, third and fourth quadrant begin. */
ADJ_ELEMENT_KERNEL(draw_rmat_edges, (drawn_edges edges; uint32_t scale, limits[3];), {
    uint64_t bits = args.edges.stream + i;
    uint32_t u = 0, v = 0;
    for (uint32_t level = 0; level < args.scale; level++) {
        bits = hash(bits);
        uint32_t draw = percentile(bits);
        uint32_t quadrant =
            (draw >= args.limits[0]) + (draw >= args.limits[1]) + (draw >= args.limits[2]);
        u = 2 * u + quadrant / 2;
        v = 2 * v + quadrant % 2;
    }
    put_drawn(args.edges, i, scrambled(u, args.scale), scrambled(v, args.scale));
});

/* A word of the hash leads each 64-bit fraction of `count`. A second hash supplies the rest, or
 * with a count near 2^32 some vertices would be twice as likely as others. */
ADJ_INLINE uint32_t scaled(uint32_t high, uint32_t low, uint64_t count) {
    return (uint32_t)((high * count + (low * count >> 32)) >> 32);
}

ADJ_ELEMENT_KERNEL(draw_uniform_edges, (drawn_edges edges; uint32_t vertices;), {
    uint64_t bits = hash(args.edges.stream + i), more = hash(bits);
    put_drawn(args.edges, i, scaled((uint32_t)bits, (uint32_t)more, args.vertices),
              scaled((uint32_t)(bits >> 32), (uint32_t)(more >> 32), args.vertices));
});

/* Candidate 2v leads from vertex v to the right, and 2v + 1 downwards. */
ADJ_ELEMENT_KERNEL(flag_grid_edges,
                   (uint64_t stream; uint32_t rows, columns, absence; uint64_t *flags;), {
    uint32_t v = (uint32_t)(i / 2);
    bool inside = i % 2 ? v / args.columns + 1 < args.rows : v % args.columns + 1 < args.columns;
    args.flags[i] = inside && percentile(hash(args.stream + i)) >= args.absence;
});

ADJ_ELEMENT_KERNEL(list_grid_edges, (drawn_edges edges; uint32_t columns; const uint64_t *slots;), {
    uint32_t v = (uint32_t)(i / 2);
    if (args.slots[i] != args.slots[i + 1])
        put_drawn(args.edges, args.slots[i], v, v + (i % 2 ? args.columns : 1));
});

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/builder.h"

#include <adjacent/generate.h>
#include <inttypes.h>

enum { EDGES_PER_VERTEX = 16, LARGEST_SCALE = 31 };

typedef enum family { RMAT, UNIFORM, GRID } family;

static bool has_quadrants(const adj_generate_options *options) {
    return options->quadrants[0] != 0 || options->quadrants[1] != 0 || options->quadrants[2] != 0;
}

/* The options, checked, with the counts of vertices and edges filled in. */
static adj_generate_options begin(adj_scope *scope, family kind, uint64_t vertices,
                                  const adj_generate_options *options, adj_graph **graph) {
    adj_generate_options given = options ? *options : (adj_generate_options){0};
    given.build = adj_begin_build(scope, &given.build, graph);
    (void)adj_map_indices(scope, vertices); /* refuses a count past the limit */
    if (kind != RMAT && has_quadrants(&given))
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "quadrants are only for R-MAT");
    if (kind != GRID && given.presence != 0)
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "presence is only for a grid");
    if (given.edges && (kind == GRID || !vertices))
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "edges cannot be set for %s",
                 kind == GRID ? "a grid" : "a graph without vertices");
    if (given.build.vertex_count && given.build.vertex_count < vertices)
        adj_fail(scope, ADJ_ERROR_ARGUMENT,
                 "the options' vertex_count, %" PRIu64 ", is below the generator's, %" PRIu64,
                 given.build.vertex_count, vertices);
    if (!given.build.vertex_count) given.build.vertex_count = vertices;
    if (!given.edges) given.edges = EDGES_PER_VERTEX * vertices;
    return given;
}

static drawn_edges new_edges(adj_scope *scope, uint64_t seed, const adj_generate_options *given) {
    drawn_edges edges = {.stream = hash(seed)};
    edges.sources = adj_allocate_for_edges(scope, given->edges, sizeof(uint32_t));
    edges.targets = adj_allocate_for_edges(scope, given->edges, sizeof(uint32_t));
    if (given->weighted) edges.weights = adj_allocate_for_edges(scope, given->edges, sizeof(float));
    return edges;
}

static adj_status finish(adj_scope *scope, drawn_edges edges, const adj_generate_options *given,
                         adj_graph **graph) {
    adj_edge_input input = {
        .ends = {{edges.sources, ADJ_UINT32, 1}, {edges.targets, ADJ_UINT32, 1}, given->edges},
        .weights = {edges.weights, ADJ_FLOAT}};
    adj_build(scope, &input, adj_map_indices(scope, given->build.vertex_count), &given->build,
              graph);
    return adj_scope_close(scope);
}

/* A chance as a percentile. A sum of chances may pass 1 by its rounding. */
static uint32_t limit_of(adj_scope *scope, double chance, const char *name) {
    const double half = 0.5;
    double limit = chance * CERTAIN + half;
    if (chance >= 0 && limit < CERTAIN + 1) return (uint32_t)limit;
    adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is %g; it must be from 0 to 1", name, chance);
    return 0;
}

adj_status adj_graph_generate_rmat(adj_context *context, uint32_t scale, uint64_t seed,
                                   const adj_generate_options *options, adj_graph **graph) {
    static const double graph500[] = {0.57, 0.19, 0.19};
    adj_scope scope = adj_scope_open(context);
    if (scale > LARGEST_SCALE)
        adj_fail(&scope, ADJ_ERROR_LIMIT, "scale %u is past the limit of %d", scale, LARGEST_SCALE);
    adj_generate_options given =
        begin(&scope, RMAT, scale > LARGEST_SCALE ? 0 : 1U << scale, options, graph);
    const double *chances = has_quadrants(&given) ? given.quadrants : graph500;
    draw_rmat_edges_args job = {.scale = scale};
    double sum = 0;
    for (int q = 0; q < 3; q++) {
        (void)limit_of(&scope, chances[q], "one of the quadrants");
        sum += chances[q];
        job.limits[q] = limit_of(&scope, sum, "the sum of the quadrants");
    }
    job.edges = new_edges(&scope, seed, &given);
    adj_launch_elements(&scope, &draw_rmat_edges_kernel, given.edges, &job);
    return finish(&scope, job.edges, &given, graph);
}

adj_status adj_graph_generate_uniform(adj_context *context, uint32_t vertices, uint64_t seed,
                                      const adj_generate_options *options, adj_graph **graph) {
    adj_scope scope = adj_scope_open(context);
    adj_generate_options given = begin(&scope, UNIFORM, vertices, options, graph);
    drawn_edges edges = new_edges(&scope, seed, &given);
    ADJ_EACH(&scope, draw_uniform_edges, given.edges, .edges = edges, .vertices = vertices);
    return finish(&scope, edges, &given, graph);
}

adj_status adj_graph_generate_grid(adj_context *context, uint32_t rows, uint32_t columns,
                                   uint64_t seed, const adj_generate_options *options,
                                   adj_graph **graph) {
    const double usual_presence = 0.7;
    adj_scope scope = adj_scope_open(context);
    uint64_t vertices = (uint64_t)rows * columns, candidates = 2 * vertices;
    adj_generate_options given = begin(&scope, GRID, vertices, options, graph);
    uint32_t presence =
        limit_of(&scope, given.presence != 0 ? given.presence : usual_presence, "presence");
    uint64_t *slots = ADJ_NEW_ZEROS(&scope, uint64_t, candidates + 1);
    ADJ_EACH(&scope, flag_grid_edges, candidates, .stream = hash(seed), .rows = rows,
             .columns = columns, .absence = CERTAIN - presence, .flags = slots);
    ADJ_SCAN_COUNTS(&scope, slots, candidates);
    given.edges = ADJ_FETCH(&scope, slots, candidates);
    drawn_edges edges = new_edges(&scope, seed, &given);
    ADJ_EACH(&scope, list_grid_edges, candidates, .edges = edges, .columns = columns,
             .slots = slots);
    adj_release(&scope, slots);
    return finish(&scope, edges, &given, graph);
}

#endif
