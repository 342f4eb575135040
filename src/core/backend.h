/* The one interface between the library and a device: memory, copies, primitives and schedules.
 * Nothing here knows an algorithm or a format.
 *
 * Entries are ordered on the context's stream and report failure through the scope. Apart from
 * `release`, `release_mapped`, `join` and `leave`, they are called only on a sound scope, and never
 * for no work. */
#ifndef ADJ_CORE_BACKEND_H
#define ADJ_CORE_BACKEND_H

#include "core/scope.h"

#include <adjacent/kernel/task.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum adj_place { ADJ_ON_DEVICE, ADJ_ON_HOST, ADJ_ON_BOTH, ADJ_ON_OTHER_DEVICE } adj_place;

/* Fills or drains bytes [offset, offset + size) of a transfer, which are at `piece` in host memory.
 * Runs on several threads at once. `offset` is a multiple of 4096. */
typedef void adj_piece_job(void *state, void *piece, uint64_t offset, size_t size);

/* A stable sort by bits [low_bit, high_bit) of the keys. The sort may swap a buffer with its
 * spare; the result is at `keys` and `values`. */
typedef struct adj_sort_job {
    uint64_t count;
    uint64_t *keys, *spare_keys;
    void *values, *spare_values;
    size_t value_size; /* 0, 4 or 8 */
    int low_bit, high_bit;
} adj_sort_job;

/* out = a b, or out += a b with `add`, of row-major floats or doubles. `out` overlaps no input.
 * Strides count elements and are at least a row's length. */
typedef struct adj_matmul_job {
    bool doubles, add;
    int rows, inner, columns;
    const void *a, *b;
    void *out;
    int a_stride, b_stride, out_stride;
} adj_matmul_job;

typedef struct adj_backend {
    void (*close)(adj_scope *scope);
    void (*enter)(adj_scope *scope); /* makes the device current; optional */
    void (*leave)(adj_scope *scope); /* undoes `enter`; optional */
    void (*wait)(adj_scope *scope);  /* optional */
    /* Makes stream `later` follow what `earlier` holds now, without waiting; optional. */
    void (*order)(adj_scope *scope, void *earlier, void *later);

    /* From here to `room`, entries run under the context's lock. The first two are not used with
     * the caller's allocator. */
    void *(*allocate)(adj_scope *scope, size_t size);
    void (*release)(adj_scope *scope, void *memory, size_t size);
    void *(*allocate_mapped)(adj_scope *scope, size_t size); /* host memory that kernels can use */
    void (*release_mapped)(adj_scope *scope, void *memory, size_t size);
    void (*trim)(adj_scope *scope);
    /* Bytes that could be allocated now. It may stop counting at `enough`. */
    uint64_t (*room)(adj_scope *scope, uint64_t enough);
    adj_place (*locate)(adj_scope *scope, const void *pointer);

    /* With `beside`, the copies run beside the stream instead of in it, until `join`. */
    void (*upload)(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill, void *state,
                   bool beside);
    void (*join)(adj_scope *scope); /* optional */
    void (*download)(adj_scope *scope, const void *from, uint64_t size, adj_piece_job *drain,
                     void *state);
    void (*copy)(adj_scope *scope, void *to, const void *from, uint64_t size);
    void (*set)(adj_scope *scope, void *to, int byte, uint64_t size);

    /* Wrapping prefix sums of 4- or 8-byte integers; `to` may be `from`. */
    void (*scan)(adj_scope *scope, void *to, const void *from, uint64_t count, size_t size,
                 bool inclusive);
    void (*sort)(adj_scope *scope, adj_sort_job *job);
    void (*matmul)(adj_scope *scope, const adj_matmul_job *job);

    /* Runs the kernel on its form's schedule. The back end may fill in the task's scratch. */
    void (*launch)(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args);
} adj_backend;

/* Each sets the context's backend, state, device and stream, or fails and leaves them unset. */
void adj_cpu_open(adj_scope *scope);
void adj_cuda_open(adj_scope *scope, int ordinal, void *stream);

/* Discovery needs no context: these use only the scope's status. */
int adj_cuda_count(adj_scope *scope);
void adj_cuda_describe(adj_scope *scope, int ordinal, adj_device_info *info);

#ifdef __cplusplus
}
#endif
#endif
