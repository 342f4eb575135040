/* Gathers on graphs large enough for bands, which may change nothing but the time and the cache. */
#include "core/context.h"
#include "support/support.h"

#include <adjacent/kernel.h>

enum { VERTICES = (1 << 19) + 1000, EDGES = 1 << 19, HUB_EDGES = 20000, RUNS = 8 };

/* The terms differ widely and in sign, so that any other order of addition rounds otherwise. */
ADJ_SHARED(static float term(uint32_t u) { return (float)(int32_t)(u * 2654435761U) / (float)(u % 97 + 1); });

ADJ_GATHER_KERNEL(sum_floats, (double *sums;), float, 0, ADJ_SUM, term(u), { args.sums[v] = total; });
ADJ_GATHER_KERNEL(sum_doubles, (double *sums;), double, 0, ADJ_SUM, term(u) * weight, { args.sums[v] = total; });

#define OWN_INDEX v
ADJ_GATHER_KERNEL(sum_both_ends, (double *sums;), float, 0, ADJ_SUM, term(u ^ OWN_INDEX), { args.sums[v] = total; });
ADJ_GATHER_KERNEL(sum_positions, (double *sums;), float, 0, ADJ_SUM, term(u + (uint32_t)e), { args.sums[v] = total; });

/* No arc leads into the second band, few into the third, and one row spans several panels. */
static adj_graph *make_graph(adj_context *context, adj_type weight_type, bool scattered) {
    context->cached_vertices = VERTICES / 2;
    uint32_t *ends = allocate(2ULL * EDGES, sizeof *ends);
    double *weights = allocate(EDGES, sizeof *weights);
    uint64_t seed = weight_type;
    for (uint32_t e = 0; e < EDGES; e++) {
        uint32_t from = e < HUB_EDGES ? 5 : (uint32_t)random_below(&seed, VERTICES);
        uint32_t to = scattered ? (uint32_t)random_below(&seed, VERTICES) : from / 2;
        if (to >> 15 == 1 || (to >> 15 == 2 && to % 8192)) to %= 1 << 15;
        ends[e] = from, ends[EDGES + e] = to;
        weights[e] = 1 + random_fraction(&seed);
    }
    adj_edge_arrays edges = {.count = EDGES,
                             .id_type = ADJ_UINT32,
                             .sources = ends,
                             .targets = ends + EDGES,
                             .weight_type = ADJ_DOUBLE,
                             .weights = weights};
    adj_build_options options = {.vertex_count = VERTICES, .weight_type = weight_type};
    adj_graph *graph = NULL;
    CHECK_OK(adj_graph_from_edges(context, &edges, &options, &graph));
    free(ends);
    free(weights);
    return graph;
}

static double *gather(adj_context *context, adj_graph *graph, adj_side side,
                      const adj_kernel *kernel) {
    adj_array *sums = NULL;
    CHECK_OK(adj_array_create(context, ADJ_DOUBLE, VERTICES, 1, &sums));
    CHECK_OK(adj_run_gather(graph, side, kernel, &(sum_floats_args){.sums = adj_array_data(sums)}));
    return take_values(sums, ADJ_DOUBLE, VERTICES, 1);
}

/* Gives the bytes that repeating the gathers added to the graph. */
static uint64_t repeat_gathers(adj_context *context, adj_graph *graph, adj_side side) {
    const adj_kernel *kernels[] = {ADJ_KERNEL(sum_both_ends), ADJ_KERNEL(sum_positions),
                                   ADJ_KERNEL(sum_floats), ADJ_KERNEL(sum_doubles)};
    double *first[COUNT_OF(kernels)];
    for (size_t k = 0; k < COUNT_OF(kernels); k++)
        first[k] = gather(context, graph, side, kernels[k]);
    uint64_t bytes = adj_graph_describe(graph).bytes;
    for (int run = 0; run < RUNS; run++) free(gather(context, graph, side, ADJ_KERNEL(sum_floats)));
    /* The wider values and the weights come last, and the narrow values again after them. */
    for (size_t i = 0; i < 2 * COUNT_OF(kernels) - 1; i++) {
        size_t k = i % COUNT_OF(kernels);
        name_case("side %d, %s", side, kernels[k]->name);
        double *sums = gather(context, graph, side, kernels[k]);
        CHECK_SAME(sums, first[k], VERTICES);
        free(sums);
    }
    for (size_t k = 0; k < COUNT_OF(kernels); k++) free(first[k]);
    return adj_graph_describe(graph).bytes - bytes;
}

/* The build lets gcc fuse this file's multiplications and additions, as a user's may. */
static void skip_without_fma(void) {
#ifdef __FMA__
    if (!__builtin_cpu_supports("fma")) cr_skip_test("the processor has no FMA");
#endif
}

Test(bands, are_built_by_repeated_gathers_and_change_no_bit) {
    skip_without_fma();
    EACH_BACKEND(context) {
        for (adj_side side = ADJ_OUT; side <= ADJ_IN; side++) {
            adj_graph *graph = make_graph(context, side == ADJ_OUT ? ADJ_FLOAT : ADJ_DOUBLE, true);
            uint64_t bytes = adj_graph_describe(graph).bytes;
            CHECK(repeat_gathers(context, graph, side) >= 16ULL * EDGES, "no bands were built");
            adj_graph_release_cache(graph);
            CHECK_EQUAL(adj_graph_describe(graph).bytes, bytes);
            adj_graph_destroy(graph);
        }
    }
}

Test(bands, are_left_out_where_neighbours_are_close_or_memory_is_short) {
    skip_without_fma();
    EACH_DEVICE(device) {
        for (int scattered = 0; scattered <= 1; scattered++) {
            adj_context *context = open_context(
                (adj_context_options){.memory_budget = scattered ? 44ULL * VERTICES : 0});
            adj_graph *graph = make_graph(context, ADJ_FLOAT, scattered);
            CHECK_EQUAL(repeat_gathers(context, graph, ADJ_OUT), 0);
            adj_graph_destroy(graph);
            close_context(context);
        }
    }
}
