#include "graphbench/floor.h"

#include "graphbench/mirror.h"

static hardware_rates rates;

fault floor_prepare(const adj_device_info *device, hardware_rates *measured) {
    fault cause = rates_measure(device->is_gpu, &rates);
    *measured = rates;
    return cause;
}

static double array_bytes(const adj_array *array) {
    if (!array) return 0;
    return (double)adj_array_rows(array) * adj_array_columns(array) *
           (double)adj_type_size(adj_array_type(array));
}

static double csr_bytes(const adj_graph *graph) {
    if (!graph) return 0;
    adj_graph_info info = adj_graph_describe(graph);
    return (double)info.vertices * sizeof(uint64_t) +
           (double)info.arcs * (double)(sizeof(uint32_t) + adj_type_size(info.weight_type));
}

/* The mean over a trial's sources of the levels, and of the share of the vertices that they hold.
 */
typedef struct extent {
    double levels, share;
} extent;

static extent measure_searches(bench_trial *trial) {
    extent mean = {0};
    uint32_t n = adj_graph_describe(trial->graph).vertices;
    for (int k = 0; k < (int)trial->divisor; k++) {
        adj_array *found = NULL;
        const void *host = NULL;
        if (adj_bfs(trial->graph, &trial->sources[k], 1, NULL, &found) ||
            adj_context_wait(trial->context) || mirror_array(trial->context, found, &host)) {
            adj_array_destroy(found);
            return (extent){0, 1}; /* as under a tight budget */
        }
        const uint32_t *levels = host;
        uint32_t deepest = 0, reached = 0;
#pragma omp parallel for reduction(max : deepest) reduction(+ : reached)
        for (uint32_t v = 0; v < n; v++) {
            if (levels[v] == ADJ_UNREACHED) continue;
            reached++;
            if (levels[v] > deepest) deepest = levels[v];
        }
        adj_array_destroy(found);
        mean.levels += deepest / trial->divisor;
        mean.share += (double)reached / n / trial->divisor;
    }
    return mean;
}

double floor_of(bench_trial *trial) {
    if (trial->enqueue_only) return rates.barrier_ms;
    extent search = trial->sources ? measure_searches(trial) : (extent){0, 1};
    double graph = csr_bytes(trial->graph) * search.share * trial->passes;
    double device = 0, bus = trial->bus_bytes;
    if (trial->path) {
        bus += trial->work;
        device = trial->graph ? graph : csr_bytes(trial->made.graph);
    } else if (trial->graph && adj_graph_describe(trial->graph).host_bytes) {
        bus += graph;
    } else if (*trial->unit == 'B') {
        device = trial->work;
    } else {
        device = trial->device_bytes + graph + array_bytes(trial->x) + array_bytes(trial->y) +
                 array_bytes(trial->z) + csr_bytes(trial->made.graph) +
                 array_bytes(trial->made.arrays[0]) + array_bytes(trial->owned.arrays[0]);
    }
    return device / rates.device_bytes_per_ms + bus / rates.bus_bytes_per_ms + rates.launch_ms +
           search.levels * trial->passes * rates.barrier_ms + trial->idle_ms;
}
