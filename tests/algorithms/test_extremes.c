/* Algorithms at the ends of memory and of a double's range. */
#include "support/support.h"

#include "core/context.h"

Test(extremes, a_distance_past_a_double_is_an_error_not_unreachable) {
    adj_edge_arrays path = {
        2, ADJ_INT32, (int[]){0, 1}, (int[]){1, 2}, ADJ_DOUBLE, (double[]){1e308, 1e308}};
    EACH_BACKEND(context) {
        adj_graph *graph;
        adj_array *distances;
        CHECK_OK(adj_graph_from_edges(context, &path, NULL, &graph));
        CHECK_FAILS(adj_sssp(graph, &(uint32_t){0}, 1, NULL, &distances), ADJ_ERROR_LIMIT, "range");
        CHECK_OK(adj_sssp(graph, &(uint32_t){1}, 1, NULL, &distances));
        adj_array_destroy(distances);
        adj_graph_destroy(graph);
    }
}

static void search_and_aggregate(adj_graph *graph, adj_array *values, adj_array *sums) {
    adj_array *levels;
    CHECK_OK(adj_bfs(graph, &(uint32_t){0}, 1, NULL, &levels));
    adj_array_destroy(levels);
    CHECK_OK(adj_aggregate(graph, values, NULL, sums));
}

Test(extremes, shortcuts_change_no_bit_and_are_not_built_where_memory_is_short) {
    enum { SCALE = 19, VERTICES = 1 << SCALE, REPEATS = 8 };
    float *given = allocate(VERTICES, sizeof *given), *first = allocate(VERTICES, sizeof *first);
    uint64_t seed = 1;
    for (int v = 0; v < VERTICES; v++) given[v] = (float)random_fraction(&seed);
    EACH_BACKEND(context) {
        context->cached_vertices = VERTICES / 2;
        adj_graph *graph;
        CHECK_OK(adj_graph_generate_rmat(
            context, SCALE, 1, &(adj_generate_options){.edges = 4ULL * VERTICES}, &graph));
        adj_array *values = to_device(context, ADJ_FLOAT, VERTICES, given);
        adj_array *sums = to_device(context, ADJ_FLOAT, VERTICES, given);
        search_and_aggregate(graph, values, sums);
        CHECK_OK(adj_array_download(sums, first, 0));
        adj_context_reset_peak(context);
        search_and_aggregate(graph, values, sums);
        uint64_t lean = adj_graph_describe(graph).bytes;

        context->budget = adj_context_memory(context).peak_bytes;
        for (int i = 0; i < REPEATS; i++) search_and_aggregate(graph, values, sums);
        CHECK_EQUAL(adj_graph_describe(graph).bytes, lean);

        context->budget = 0;
        adj_graph_release_cache(graph);
        for (int i = 0; i < REPEATS; i++) search_and_aggregate(graph, values, sums);
        CHECK(adj_graph_describe(graph).bytes > 2 * lean, "the shortcuts were not built");
        float *last = take_values(sums, ADJ_FLOAT, VERTICES, 1);
        CHECK_SAME(last, first, VERTICES);
        free(last);
        adj_array_destroy(values);
        adj_graph_destroy(graph);
    }
    free(given), free(first);
}
