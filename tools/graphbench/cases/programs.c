/* Whole runs of graphconv and graphrun, from the folder of graphbench, on the records as an edge
 * list. Beside the first GPU they choose their device, as they do for a user. The throughput counts
 * the input's bytes, and the floor adds those of the output and the start of a program that does
 * nothing. */
#include "graphbench/cases.h"
#include "graphbench/scratch.h"
#include "graphbench/verify_algorithms.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static_assert(RANK_ITERATIONS == 20, "as in the table below");

static const struct {
    const char *name, *command, *extension;
    const char *flags[2]; /* the output's path follows them, unless it is standard output */
} programs[] = {
    [CONVERT_TO_ADJG] = {"graphconv", NULL, ".adjg", {NULL}},
    [CONVERT_TO_MTX] = {"graphconv", NULL, ".mtx", {"--drop=ids"}},
    [DESCRIBE] = {"graphconv", "info", ".json", {"--json"}},
    [RUN_PAGERANK] = {"graphrun", "pagerank", ".tsv", {"--iterations=20", "-o"}},
    [RUN_WCC] = {"graphrun", "wcc", ".tsv", {"-o"}},
};

typedef struct command_line {
    char program[PATH_MAX], device[32], vertices[32];
    const char *words[10], *output;
} command_line;

static void discard_output(bench_trial *trial) { unlink(((command_line *)trial->state)->output); }

static fault compose(bench_trial *trial, command_line *line) {
    char self[PATH_MAX / 2] = "";
    char *slash = readlink("/proc/self/exe", self, sizeof self - 1) > 0 ? strrchr(self, '/') : NULL;
    if (!slash) return "graphbench cannot find its own folder";
    snprintf(line->program, sizeof line->program, "%.*s/%s", (int)(slash - self), self,
             programs[trial->variant].name);
    const adj_device_info *device = adj_context_device(trial->context);
    if (device->ordinal)
        snprintf(line->device, sizeof line->device, "--device=cuda:%d", device->ordinal);
    else
        snprintf(line->device, sizeof line->device, "--device=%s", device->is_gpu ? "auto" : "cpu");
    snprintf(line->vertices, sizeof line->vertices, "--vertices=%u", trial->expected.vertex_count);
    const char *const *flags = programs[trial->variant].flags;
    const char *words[] = {line->program, programs[trial->variant].command,
                           line->device,  line->vertices,
                           trial->path,   flags[0],
                           flags[1],      trial->variant == DESCRIBE ? NULL : line->output};
    for (size_t w = 0, count = 0; w < sizeof words / sizeof *words; w++)
        if (words[w]) line->words[count++] = words[w];
    return NULL;
}

static fault time_idle_program(bench_trial *trial) {
    trial->idle_ms = INFINITY;
    fault cause = NULL;
    for (int attempt = 0; attempt < 2 && !cause; attempt++) {
        double start = clock_ms();
        cause = scratch_run((const char *[]){"true", NULL}, "/dev/null");
        trial->idle_ms = fmin(trial->idle_ms, clock_ms() - start);
    }
    return cause;
}

static fault set_up(bench_trial *trial) {
    const edge_records *records = input_records(trial->input);
    fault cause = write_records(trial, records, TEXT_PLAIN);
    if (cause) return cause;
    trial->expected = digest_records(
        records, trial->variant == CONVERT_TO_MTX ? TEXT_MTX : TEXT_PLAIN, records->vertex_count);
    command_line *line = trial_keep(trial, host_allocate_zeros(1, sizeof *line));
    line->output = scratch_second_path(programs[trial->variant].extension);
    trial->discard = discard_output;
    cause = compose(trial, line);
    return cause ? cause : time_idle_program(trial);
}

static fault run(bench_trial *trial) {
    const command_line *line = trial->state;
    return scratch_run(line->words, trial->variant == DESCRIBE ? line->output : "/dev/null");
}

static fault verify_counts(const char *path, const graph_digest *expected) {
    char *text = NULL, counts[80];
    snprintf(counts, sizeof counts, "\"vertices\": %u, \"edges\": %" PRIu64 ",",
             expected->vertex_count, expected->arc_count);
    fault cause = scratch_read(path, &text, &(uint64_t){0});
    if (!cause && !strstr(text, counts)) cause = fault_of("the description lacks %s", counts);
    free(text);
    return cause;
}

static fault verify_table(bench_trial *trial, const char *path) {
    uint32_t n = trial->expected.vertex_count;
    adj_graph_destroy(trial->owned.graph);
    if (adj_graph_from_edges(trial->context, &(adj_edge_arrays){.id_type = ADJ_UINT32},
                             &(adj_build_options){.vertex_count = n}, &trial->owned.graph) ||
        adj_graph_load_values(trial->owned.graph, path, NULL))
        return adj_last_error();
    bool ranks = trial->variant == RUN_PAGERANK;
    const void *column = NULL;
    fault cause = fetch_attribute(trial, ranks ? "pagerank" : "component",
                                  ranks ? ADJ_DOUBLE : ADJ_INT64, &column);
    if (cause) return cause;
    if (ranks) {
        host_csr graph = trial_incoming(trial, UNWEIGHTED);
        return verify_ranks(column, &graph, RANK_ITERATIONS);
    }
    const int64_t *labels = column;
    const uint32_t *expected = input_weak_labels(trial->input);
    for (uint32_t v = 0; v < n; v++)
        if (labels[v] != expected[v]) return wrong_element(v, (double)labels[v], expected[v]);
    return NULL;
}

static fault verify(bench_trial *trial) {
    const char *path = ((command_line *)trial->state)->output;
    struct stat status;
    if (stat(path, &status)) return "there is no output";
    trial->bus_bytes = (double)status.st_size;
    if (trial->variant == DESCRIBE) return verify_counts(path, &trial->expected);
    if (trial->variant >= RUN_PAGERANK) return verify_table(trial, path);
    if (adj_graph_load(trial->context, path, NULL, &trial->made.graph) ||
        adj_context_wait(trial->context))
        return adj_last_error();
    return trial_verify_graph(trial);
}

const bench_steps program_steps = {set_up, run, verify};
