/* The CPU's schedules. A kernel brings its own loop; these deal ranges of it out to threads.
 * Whatever fixes the order of a sum depends on the data alone, never on the thread count. */
#include "cpu/cpu.h"

#include <adjacent/kernel/forms.h>

#include <string.h>

enum {
    MOST_PARTS = 1024,
    LEAST_ELEMENTS = 2048,
    LEAST_TALLIED = 16384,
    LEAST_CHUNKS = 8,
};

typedef struct launch {
    const adj_kernel *kernel;
    const adj_task *task;
    const void *args;
    adj_ranges ranges;
    char *values; /* a reduction's, one for each range */
} launch;

static void run_range(void *state, uint64_t part, int thread) {
    (void)thread;
    const launch *l = state;
    l->kernel->run(l->task, l->args, adj_range_start(l->ranges, part),
                   adj_range_start(l->ranges, part + 1),
                   l->values ? l->values + part * l->kernel->value_size : NULL);
}

static void run_all(adj_scope *scope, launch *l, uint64_t count, uint64_t grain, adj_job *job) {
    l->ranges = adj_split(count, MOST_PARTS, grain);
    if (count) adj_parallel_stretches(scope->context->threads, l->ranges.parts, job, l);
}

/* Folds `count` values that lie `stride` bytes apart into the first, pairwise, which keeps the
 * rounding error of a long sum small. */
static void fold(const adj_kernel *kernel, char *values, uint64_t count, size_t stride) {
    for (uint64_t step = 1; step < count; step *= 2)
        for (uint64_t i = 0; i + step < count; i += 2 * step)
            kernel->combine(values + i * stride, values + (i + step) * stride);
}

static void reduce(adj_scope *scope, launch *l) {
    size_t size = l->kernel->value_size;
    l->ranges = adj_split(l->task->count, MOST_PARTS, LEAST_ELEMENTS);
    l->values = adj_host_allocate(scope, l->ranges.parts, size);
    if (!l->values) return;
    adj_parallel_stretches(scope->context->threads, l->ranges.parts, run_range, l);
    fold(l->kernel, l->values, l->ranges.parts, size);
    memcpy(l->task->result, l->values, size);
    adj_release(scope, l->values);
}

static void finish_split_rows(void *state, uint64_t part, int thread) {
    (void)thread;
    const launch *l = state;
    const adj_task *task = l->task;
    size_t size = l->kernel->value_size;
    char *partials = task->partials;
    uint64_t end = adj_range_start(l->ranges, part + 1);
    for (uint64_t chunk = adj_range_start(l->ranges, part); chunk < end; chunk++) {
        uint64_t origin = adj_head_origin(task->walk, chunk);
        uint32_t v = task->walk.rows[task->walk.chunk_rows[chunk]];
        for (uint32_t column = 0; origin < chunk && column < task->columns; column++) {
            char *total = partials + size * adj_partial_index(origin, true, task->columns, column);
            char *head = partials + size * adj_partial_index(chunk, false, task->columns, column);
            fold(l->kernel, total, chunk - origin, 2 * size * task->columns);
            l->kernel->combine(total, head);
            l->kernel->finish(task, l->args, v, column, total);
        }
    }
}

static void finish_empty_rows(void *state, uint64_t part, int thread) {
    (void)thread;
    const launch *l = state;
    const uint32_t *empty = l->task->walk.rows + l->task->walk.filled_rows;
    uint64_t end = adj_range_start(l->ranges, part + 1);
    for (uint64_t i = adj_range_start(l->ranges, part); i < end; i++)
        for (uint32_t column = 0; column < l->task->columns; column++)
            l->kernel->finish(l->task, l->args, empty[i], column, NULL);
}

static void fold_panels(void *state, uint64_t part, int thread) {
    (void)thread;
    enum { STRIPS_AHEAD = 8, LINE = 64 };
    const launch *l = state;
    const adj_bands *bands = &l->task->bands;
    const char *values = bands->values;
    size_t size = l->kernel->value_size;
    alignas(LINE) char copy[ADJ_MOST_PLACES(ADJ_MOST_BANDS) * sizeof(uint64_t)];
    uint64_t end = adj_range_start(l->ranges, part + 1);
    for (uint64_t panel = adj_range_start(l->ranges, part); panel < end; panel++) {
        const adj_strip *strips = bands->strips + panel * bands->count;
        for (uint32_t band = 0; band < bands->count; band++) {
            adj_strip ahead = strips[ADJ_MIN(band + STRIPS_AHEAD, bands->count - 1)];
            for (size_t byte = 0; byte < ahead.count * size + LINE; byte += LINE)
                __builtin_prefetch(values + ahead.start * size + byte);
            memcpy(copy + strips[band].place * size, values + strips[band].start * size,
                   strips[band].count * size);
        }
        uint64_t first = panel * ADJ_PANEL_CHUNKS;
        l->kernel->run(l->task, l->args, first,
                       ADJ_MIN(first + ADJ_PANEL_CHUNKS, l->task->walk.chunk_count), copy);
    }
}

static void gather(adj_scope *scope, launch *l, adj_task *task) {
    uint64_t chunks = task->walk.chunk_count;
    if (task->bands.values) {
        task->phase = ADJ_MAP_BANDS;
        run_all(scope, l, task->graph.arc_count, LEAST_ELEMENTS, run_range);
        task->phase = ADJ_FOLD_PANELS;
        run_all(scope, l, (chunks + ADJ_PANEL_CHUNKS - 1) / ADJ_PANEL_CHUNKS, 1, fold_panels);
    } else {
        run_all(scope, l, chunks, LEAST_CHUNKS, run_range);
    }
    run_all(scope, l, chunks, LEAST_ELEMENTS, finish_split_rows);
    run_all(scope, l, task->graph.vertex_count - task->walk.filled_rows, LEAST_ELEMENTS,
            finish_empty_rows);
}

void adj_cpu_launch(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args) {
    launch l = {.kernel = kernel, .task = task, .args = args};
    switch (kernel->form) {
    case ADJ_FORM_ELEMENT:
    case ADJ_FORM_VERTEX: run_all(scope, &l, task->count, LEAST_ELEMENTS, run_range); break;
    case ADJ_FORM_TALLY: run_all(scope, &l, task->count, LEAST_TALLIED, run_range); break;
    case ADJ_FORM_REDUCE: reduce(scope, &l); break;
    case ADJ_FORM_SWEEP: adj_cpu_sweep(scope, kernel, task, args); break;
    case ADJ_FORM_INTERSECT:
    case ADJ_FORM_EDGE: run_all(scope, &l, task->walk.chunk_count, LEAST_CHUNKS, run_range); break;
    case ADJ_FORM_FRONTIER:
    case ADJ_FORM_PRIORITY:
    case ADJ_FORM_TRAVERSAL: adj_cpu_search(scope, kernel, task, args); break;
    case ADJ_FORM_GATHER:
    case ADJ_FORM_GATHER_COLUMNS: gather(scope, &l, task); break;
    }
}
