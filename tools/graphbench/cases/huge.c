/* The stages of beyond_2_32: at scale 27 their graph has 5.4 billion arcs. It is drawn on the
 * device and fetched once; that copy is checked against the recipe, and each answer against it. */
#include "graphbench/cases.h"
#include "graphbench/mirror.h"
#include "graphbench/verify_algorithms.h"

#include <adjacent/kernel.h>
#include <stdlib.h>

enum { EDGES_PER_VERTEX = 20, ITERATIONS = 2 };

static uint64_t edge_count(recipe kron) { return (uint64_t)EDGES_PER_VERTEX << kron.size; }

static void forget_graph(bench_trial *trial) {
    adj_graph_destroy(trial->input->huge_graph);
    trial->input->huge_graph = NULL;
    host_csr_free(&trial->input->huge_csr);
}

static fault set_up_build(bench_trial *trial) {
    forget_graph(trial);
    trial->unit = "arcs";
    return trial->input->recipe.family == RECIPE_KRON ? NULL : "the input must be a kronS";
}

static fault run_build(bench_trial *trial) {
    recipe kron = trial->input->recipe;
    adj_generate_options options = {.build.direction = ADJ_UNDIRECTED, .edges = edge_count(kron)};
    return checked(adj_graph_generate_rmat(trial->context, (uint32_t)kron.size, kron.seed, &options,
                                           &trial->made.graph));
}

/* Hands a graph that passes to the input, for the later stages. */
static fault verify_build(bench_trial *trial) {
    bench_input *input = trial->input;
    forget_graph(trial);
    fault cause = mirror_csr(trial->context, trial->made.graph, &input->huge_csr);
    trial->work = (double)input->huge_csr.arc_count;
    if (!cause)
        cause = verify_drawn_graph(&input->huge_csr, input->recipe, edge_count(input->recipe));
    if (cause) return cause;
    trial->device_bytes = (double)adj_graph_describe(trial->made.graph).bytes;
    input->huge_graph = trial->made.graph;
    trial->made.graph = NULL;
    return NULL;
}

const bench_steps huge_build_steps = {set_up_build, run_build, verify_build};

static fault set_up_stage(bench_trial *trial) {
    if (!trial->input->huge_graph) {
        fault cause = set_up_build(trial);
        if (!cause) cause = run_build(trial);
        if (!cause) cause = checked(adj_context_wait(trial->context));
        if (!cause) cause = verify_build(trial);
        if (cause) return cause;
    }
    trial->graph = trial->input->huge_graph;
    adj_graph_release_cache(trial->graph);
    trial->unit = "arcs";
    trial->work = (double)trial->input->huge_csr.arc_count;
    return NULL;
}

static fault fetch_answer(bench_trial *trial, adj_type type, const void **host) {
    return trial_made_vector(trial, type, trial->input->huge_csr.vertex_count, host);
}

static fault run_degrees(bench_trial *trial) {
    return checked(adj_degrees(trial->graph, ADJ_OUT, ADJ_UINT32, &trial->made.arrays[0]));
}

static fault verify_degrees(bench_trial *trial) {
    const void *degrees = NULL;
    fault cause = fetch_answer(trial, ADJ_UINT32, &degrees);
    return cause ? cause : verify_out_degrees(degrees, &trial->input->huge_csr);
}

const bench_steps huge_degrees_steps = {set_up_stage, run_degrees, verify_degrees};

/* The largest hub is sure to lie in the giant component. */
static fault set_up_bfs(bench_trial *trial) {
    fault cause = set_up_stage(trial);
    if (cause) return cause;
    const host_csr *graph = &trial->input->huge_csr;
    uint32_t hub = 0;
    for (uint32_t v = 1; v < graph->vertex_count; v++)
        if (host_degree(graph, v) > host_degree(graph, hub)) hub = v;
    trial->sources = trial_keep(trial, host_duplicate(&hub, 1, sizeof hub));
    return NULL;
}

static fault run_bfs(bench_trial *trial) {
    return checked(adj_bfs(trial->graph, trial->sources, 1, NULL, &trial->made.arrays[0]));
}

static fault verify_bfs(bench_trial *trial) {
    const void *levels = NULL;
    fault cause = fetch_answer(trial, ADJ_UINT32, &levels);
    return cause ? cause : verify_levels(levels, &trial->input->huge_csr, *trial->sources);
}

const bench_steps huge_bfs_steps = {set_up_bfs, run_bfs, verify_bfs};

static fault verify_wcc(bench_trial *trial) {
    const host_csr *graph = &trial->input->huge_csr;
    const void *labels = NULL;
    fault cause = fetch_answer(trial, ADJ_UINT32, &labels);
    if (cause) return cause;
    uint32_t *expected = host_component_labels(graph);
    cause = verify_components(labels, trial->total, expected, graph->vertex_count);
    free(expected);
    return cause;
}

const bench_steps huge_wcc_steps = {set_up_stage, run_wcc, verify_wcc};

static fault set_up_iterations(bench_trial *trial) {
    trial->divisor = ITERATIONS;
    return set_up_stage(trial);
}

static fault run_iterations(bench_trial *trial) {
    adj_pagerank_options options = {.iterations = ITERATIONS};
    return checked(adj_pagerank(trial->graph, &options, &trial->made.arrays[0]));
}

static fault verify_iterations(bench_trial *trial) {
    const void *ranks = NULL;
    fault cause = fetch_answer(trial, ADJ_DOUBLE, &ranks);
    return cause ? cause : verify_ranks(ranks, &trial->input->huge_csr, ITERATIONS);
}

const bench_steps huge_pagerank_steps = {set_up_iterations, run_iterations, verify_iterations};

ADJ_GATHER_KERNEL(tag_sum, (const uint32_t *tags; uint64_t *sums;), uint64_t, 0, ADJ_SUM,
                  (uint64_t)args.tags[u], { args.sums[v] = total; });

static fault set_up_gather(bench_trial *trial) {
    fault cause = set_up_stage(trial);
    if (cause) return cause;
    uint32_t n = trial->input->huge_csr.vertex_count, *tags = host_allocate(n, sizeof *tags);
#pragma omp parallel for
    for (uint32_t v = 0; v < n; v++) tags[v] = vertex_tag(v);
    cause = checked(
        adj_array_from_host(trial->context, ADJ_UINT32, n, 1, tags, &trial->owned.arrays[1]));
    free(tags);
    return cause ? cause : trial_create_output(trial, ADJ_UINT64, n, 1);
}

static fault run_gather(bench_trial *trial) {
    return checked(ADJ_RUN_GATHER(trial->graph, ADJ_OUT, tag_sum,
                                  .tags = adj_array_data(trial->owned.arrays[1]),
                                  .sums = adj_array_data(trial->owned.arrays[0])));
}

static fault verify_gather(bench_trial *trial) {
    const void *sums = NULL;
    fault cause = mirror_array(trial->context, trial->owned.arrays[0], &sums);
    return cause ? cause : verify_tag_sums(sums, &trial->input->huge_csr);
}

const bench_steps huge_gather_steps = {set_up_gather, run_gather, verify_gather};
