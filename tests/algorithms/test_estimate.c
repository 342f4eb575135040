/* The estimates of memory, against the peaks that the context measures. */
#include "algorithms/calls.h"
#include "support/support.h"

#include "core/context.h"

typedef struct recipe {
    const char *name;
    uint32_t scale, degree; /* a degree of 0 is a grid */
    adj_build_options build;
} recipe;

static const recipe recipes[] = {
    {"dense, directed", 12, 64, {.direction = ADJ_DIRECTED}},
    {"dense, with repeats", 12, 32, {.direction = ADJ_UNDIRECTED}},
    {"sparse, directed, doubles", 16, 2, {.weight_type = ADJ_DOUBLE}},
    {"sparse, simple", 16, 2, {ADJ_UNDIRECTED, ADJ_MERGE_FIRST, .drop_self_loops = true}},
    {"grid", 16, 0, {ADJ_UNDIRECTED, ADJ_MERGE_FIRST, .drop_self_loops = true}},
};

static adj_graph *generate(adj_context *context, const recipe *which, bool weighted) {
    adj_generate_options options = {which->build, weighted,
                                    .edges = (uint64_t)which->degree << which->scale};
    uint32_t side = 1U << which->scale / 2;
    adj_graph *graph = NULL;
    CHECK_OK(which->degree ? adj_graph_generate_rmat(context, which->scale, 3, &options, &graph)
                           : adj_graph_generate_grid(context, side, side, 3, &options, &graph));
    return graph;
}

/* The estimate must hold, and be of some use. */
static void check_usage(adj_context *context, uint64_t before, adj_memory_estimate estimate) {
    enum { SLACK = 4 << 20 };
    adj_memory_usage usage = adj_context_memory(context);
    uint64_t peak = usage.peak_bytes - before, kept = usage.bytes - before;
    CHECK(peak <= estimate.peak_bytes && kept <= estimate.kept_bytes &&
              estimate.peak_bytes <= 2 * peak + SLACK,
          "the peak is %" PRIu64 ", estimated as %" PRIu64 "; %" PRIu64
          " are kept, estimated as %" PRIu64,
          peak, estimate.peak_bytes, kept, estimate.kept_bytes);
    CHECK_EQUAL(usage.host_bytes, 0);
}

/* Leaves the context only what the estimate asks for. Gives the bytes in use. */
static uint64_t allow(adj_context *context, adj_memory_estimate estimate) {
    adj_context_reset_peak(context);
    uint64_t before = adj_context_memory(context).bytes;
    context->budget = before + estimate.peak_bytes;
    return before;
}

Test(estimate, bounds_what_every_algorithm_takes_and_is_budget_enough) {
    EACH_BACKEND(context) {
        for (size_t r = 0; r < COUNT_OF(recipes); r++) {
            adj_graph *graph = generate(context, &recipes[r], r != 1);
            adj_graph_info info = adj_graph_describe(graph);
            EACH_ALGORITHM(call) {
                if (!call->work) continue;
                name_case("%s, %s", recipes[r].name, call->name);
                adj_memory_estimate estimate;
                CHECK_OK(adj_estimate_memory(call->work, &info, &estimate));
                adj_graph_release_cache(graph);
                uint64_t before = allow(context, estimate);
                adj_array *result = NULL, *parents = NULL;
                CHECK_OK(call->run(graph, &result, &parents));
                check_usage(context, before, estimate);
                context->budget = 0;
                adj_array_destroy(result);
                adj_array_destroy(parents);
            }
            adj_graph_destroy(graph);
        }
    }
}

enum { DENSE, SPARSE, NAMED, SPELLINGS, NAME_BYTES = 21 };

static const char *write_edges(uint32_t vertices, uint64_t edges, int spelling, bool weighted) {
    const char *path = scratch_path("edges.txt");
    FILE *file = fopen(path, "w");
    CHECK(file, "cannot write %s", path);
    uint64_t seed = 1;
    for (uint64_t e = 0; e < edges; e++) {
        for (int end = 0; end < 2; end++) {
            uint64_t v = random_below(&seed, vertices);
            fprintf(file, "%s%" PRIu64 " ", spelling == NAMED ? "v" : "",
                    spelling == DENSE ? v : random_bits(&v));
        }
        if (weighted) fprintf(file, "%.17g", random_fraction(&seed));
        fputc('\n', file);
    }
    fclose(file);
    return path;
}

Test(estimate, bounds_what_a_load_takes) {
    for (int i = 0; i < 4 * SPELLINGS; i++) {
        int spelling = i / 4;
        adj_graph_info counts = {.vertices = i & 1 ? 200000 : 5000,
                                 .edges = 200000,
                                 .directed = i & 2,
                                 .weighted = i % 3 == 0};
        const char *path = write_edges(counts.vertices, counts.edges, spelling, counts.weighted);
        adj_memory_estimate estimate;
        CHECK_OK(adj_estimate_memory(spelling == DENSE ? ADJ_WORK_LOAD : ADJ_WORK_LOAD_SPARSE_IDS,
                                     &counts, &estimate));
        uint64_t for_names = spelling == NAMED ? 3ULL * NAME_BYTES * counts.vertices : 0;
        estimate.peak_bytes += for_names, estimate.kept_bytes += for_names;
        EACH_BACKEND(context) {
            name_case("file %d", i);
            adj_load_options options = {.build.direction =
                                            counts.directed ? ADJ_DIRECTED : ADJ_UNDIRECTED};
            adj_graph *graph = NULL;
            CHECK_OK(adj_graph_load(context, path, &options, &graph));
            check_usage(context, 0, estimate);
            adj_graph_destroy(graph);
        }
    }
}

Test(estimate, refuses_bad_arguments_and_does_not_wrap) {
    adj_graph_info counts = {.vertices = UINT32_MAX, .edges = UINT64_MAX};
    adj_memory_estimate estimate;
    CHECK_FAILS(adj_estimate_memory(0, &counts, &estimate), ADJ_ERROR_ARGUMENT, "no adj_work");
    CHECK_FAILS(adj_estimate_memory(ADJ_WORK_BFS, NULL, &estimate), ADJ_ERROR_ARGUMENT,
                "graph is NULL");
    CHECK_FAILS(adj_estimate_memory(ADJ_WORK_BFS, &counts, NULL), ADJ_ERROR_ARGUMENT,
                "estimate is NULL");
    CHECK_OK(adj_estimate_memory(ADJ_WORK_LOAD, &counts, &estimate));
    CHECK_EQUAL(estimate.peak_bytes, UINT64_MAX);
}
