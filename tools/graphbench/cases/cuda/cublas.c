/* The baseline for matmul: cuBLAS called directly, in its default, full-precision mode. */
#include "graphbench/cases.h"
#include "graphbench/cases/cuda/toolkit.h"

#include <cublas_v2.h>

// clang-format off
#define FUNCTIONS(X) \
    X(cublasCreate_v2) X(cublasDestroy_v2) X(cublasSetStream_v2) X(cublasSgemm_v2) \
    X(cublasGetStatusString)
// clang-format on

static const char *const names[] = {FUNCTIONS(TOOLKIT_NAME) NULL};
static struct {
    FUNCTIONS(TOOLKIT_POINTER)
} api;

static fault blas_fault(cublasStatus_t status) {
    return status ? fault_of("cuBLAS: %s", api.cublasGetStatusString(status)) : NULL;
}

static void tear_down(bench_trial *trial) { api.cublasDestroy_v2(trial->state); }

static fault set_up(bench_trial *trial) {
    cublasHandle_t handle = NULL;
    fault cause = toolkit_load("cublas", CUBLAS_VER_MAJOR, names, &api);
    if (!cause) cause = blas_fault(api.cublasCreate_v2(&handle));
    if (cause) return cause;
    trial->state = handle;
    trial->tear_down = tear_down;
    cause = blas_fault(api.cublasSetStream_v2(handle, adj_context_stream(trial->context)));
    return cause ? cause : set_up_matmul(trial);
}

/* cuBLAS reads by columns, so it gets the factors in reverse. All three have one pitch. */
static fault run(bench_trial *trial) {
    const float one = 1, zero = 0;
    int side = (int)adj_array_rows(trial->x),
        stride = (int)(adj_array_pitch(trial->x) / sizeof one);
    return blas_fault(api.cublasSgemm_v2(trial->state, CUBLAS_OP_N, CUBLAS_OP_N, side, side, side,
                                         &one, adj_array_data(trial->y), stride,
                                         adj_array_data(trial->x), stride, &zero,
                                         adj_array_data(trial->owned.arrays[0]), stride));
}

const bench_steps cublas_matmul_steps = {set_up, run, verify_matmul};
