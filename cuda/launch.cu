/* The host's half of each schedule: its grids, its scratch and its phases. */
#include "backend.cuh"

#include "schedules/shape.cuh"
#include "user_kernels.cuh"

#include <algorithm>

namespace adj {
namespace {

constexpr uint64_t MOST_BLOCKS = INT32_MAX;

struct launcher {
    adj_scope *scope;
    const adj_kernel *kernel;
    adj_task *task;
    const void *entry;
    void **parameters;

    void operator()(uint32_t phase, uint64_t blocks, unsigned threads = BLOCK_THREADS,
                    size_t shared_bytes = 0) const {
        if (scope->status || !blocks) return;
        task->phase = phase;
        check(scope,
              cudaLaunchKernel(entry, unsigned(std::min(blocks, MOST_BLOCKS)), threads, parameters,
                               shared_bytes, device_of(scope).stream),
              kernel->name);
    }

    /* Blocks that all run at once, and so can wait for each other. A small graph gets fewer. */
    void resident() const {
        constexpr uint64_t WORK_PER_BLOCK = 8 * RESIDENT_THREADS;
        uint64_t work = task->graph.arc_count + task->graph.vertex_count;
        uint64_t blocks =
            std::min<uint64_t>(work / WORK_PER_BLOCK + 1, device_of(scope).multiprocessors);
        check(scope,
              cudaLaunchCooperativeKernel(entry, unsigned(blocks), RESIDENT_THREADS, parameters, 0,
                                          device_of(scope).stream),
              kernel->name);
    }
};

uint64_t blocks_for(uint64_t threads) { return (threads + BLOCK_THREADS - 1) / BLOCK_THREADS; }

/* Twice the blocks that fit the GPU at once. */
uint64_t two_waves(adj_scope *scope) { return 16 * uint64_t(device_of(scope).multiprocessors); }

void for_each(const launcher &run) {
    /* Starting a block costs about as much as a light body, so long loops give a thread several. */
    uint64_t blocks = blocks_for(run.task->count);
    run(0, std::max(std::min(blocks, two_waves(run.scope)), blocks / ITEMS_PER_THREAD));
}

void reduce(const launcher &run) {
    uint64_t blocks = std::clamp<uint64_t>(blocks_for(run.task->count), 1, two_waves(run.scope));
    if (blocks == 1) return run(0, 1);
    run.task->partials = adj_device_allocate(run.scope, blocks, run.kernel->value_size);
    run(0, blocks);
    run.task->count = blocks;
    run(1, 1);
    adj_release(run.scope, run.task->partials);
}

void gather_in_bands(const launcher &run) {
    constexpr size_t SHARED_UNASKED = 48 << 10;
    size_t copy_bytes = run.task->bands.most_places * run.kernel->value_size;
    if (copy_bytes > SHARED_UNASKED)
        ADJ_CHECK(run.scope, cudaFuncSetAttribute, run.entry,
                  cudaFuncAttributeMaxDynamicSharedMemorySize, run.scope->context->shared_bytes);
    run(ADJ_MAP_BANDS, device_of(run.scope).multiprocessors, RESIDENT_THREADS);
    run(ADJ_FOLD_PANELS, (run.task->walk.chunk_count + ADJ_PANEL_CHUNKS - 1) / ADJ_PANEL_CHUNKS,
        BLOCK_THREADS, copy_bytes);
}

void gather(const launcher &run, uint64_t threads_per_chunk) {
    const adj_task &task = *run.task;
    uint64_t chunks = task.walk.chunk_count;
    uint64_t empty_rows = task.graph.vertex_count - task.walk.filled_rows;
    if (task.bands.values)
        gather_in_bands(run);
    else
        run(ADJ_FOLD_ARCS, blocks_for(chunks * threads_per_chunk));
    run(ADJ_FINISH_ROWS, blocks_for((chunks + empty_rows) * task.columns));
}

} // namespace

void launch(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args) {
    const void *entry = kernel->source ? user_entry(scope, kernel, *task) : *kernel->compiled;
    if (!entry) return;
    void *parameters[] = {task, const_cast<void *>(args)};
    launcher run = {scope, kernel, task, entry, parameters};
    switch (kernel->form) {
    case ADJ_FORM_ELEMENT:
    case ADJ_FORM_VERTEX: return for_each(run);
    case ADJ_FORM_TALLY: return run(0, std::min(blocks_for(task->count), two_waves(scope)));
    case ADJ_FORM_REDUCE: return reduce(run);
    case ADJ_FORM_EDGE: return run(0, blocks_for(task->walk.chunk_count * WARP));
    case ADJ_FORM_GATHER: return gather(run, WARP);
    case ADJ_FORM_GATHER_COLUMNS:
        return gather(run, uint64_t(task->columns) * slices_of_chunk(*task));
    case ADJ_FORM_INTERSECT: return run(0, task->walk.chunk_count);
    case ADJ_FORM_SWEEP:
    case ADJ_FORM_FRONTIER:
    case ADJ_FORM_PRIORITY:
    case ADJ_FORM_TRAVERSAL: return run.resident();
    }
}

} // namespace adj
