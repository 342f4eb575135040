/* The parts of the CUDA back end. */
#ifndef ADJ_CUDA_BACKEND_CUH
#define ADJ_CUDA_BACKEND_CUH

#include "core/context.h"
#include "core/idle_blocks.h"

#include <cuda_runtime.h>

struct cublasContext;

namespace adj {

/* Pageable memory crosses the bus at a seventh of its speed, so transfers pass through pinned
 * slots. Each host thread has a lane of them, pinned on first use, since pinning is slow. */
constexpr int MOST_LANES = 16, LANE_SLOTS = 2;

struct lane {
    char *memory;
    cudaEvent_t idle[LANE_SLOTS]; /* each slot's latest copy is done */
    int next;
};

struct device {
    cudaStream_t stream, side_stream;
    cudaEvent_t side_done;
    bool owns_stream;
    cudaMemPool_t pool; /* none with the caller's allocator */
    adj_idle_blocks idle_mapped;
    int multiprocessors;
    lane lanes[MOST_LANES];
    cublasContext *blas; /* made on first use */
};

inline device &device_of(adj_scope *scope) { return *static_cast<device *>(scope->context->state); }

/* Fails the scope unless `error` is success, which it returns as true. */
bool check(adj_scope *scope, cudaError_t error, const char *what);
#define ADJ_CHECK(scope, function, ...) adj::check(scope, function(__VA_ARGS__), #function)

cudaError_t pin_new(void **memory, size_t size, int threads);
void unpin(adj_scope *scope, void *memory);
void *allocate_mapped(adj_scope *scope, size_t size);
void release_mapped(adj_scope *scope, void *memory, size_t size);
void trim_mapped(adj_scope *scope, uint64_t kept_bytes);

void upload(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill, void *state,
            bool beside);
void join(adj_scope *scope);
void download(adj_scope *scope, const void *from, uint64_t size, adj_piece_job *drain, void *state);
void close_lanes(adj_scope *scope);

void scan(adj_scope *scope, void *to, const void *from, uint64_t count, size_t size,
          bool inclusive);
void sort(adj_scope *scope, adj_sort_job *job);
void matmul(adj_scope *scope, const adj_matmul_job *job);
void close_blas(adj_scope *scope);
void launch(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args);

/* Runs a CUB call(scratch, bytes) twice, as CUB wants: to size its scratch, then to work. */
template <class Call> void with_cub_scratch(adj_scope *scope, const char *what, Call call) {
    size_t bytes = 0;
    if (!check(scope, call(nullptr, bytes), what)) return;
    void *scratch = adj_device_allocate(scope, bytes, 1);
    if (scratch) check(scope, call(scratch, bytes), what);
    adj_release(scope, scratch);
}

} // namespace adj

#endif
