/* The baselines for neighbour sums: cuSPARSE's SpMV and SpMM at their best. Off the clock the
 * CSR is put in its widths, and each CSR algorithm is preprocessed and tried. */
#include "graphbench/cases.h"
#include "graphbench/cases/cuda/toolkit.h"
#include "graphbench/cuda_fault.h"

#include <cusparse.h>
#include <math.h>
#include <omp.h>
#include <stdlib.h>

// clang-format off
#define FUNCTIONS(X) \
    X(cusparseCreate) X(cusparseDestroy) X(cusparseSetStream) X(cusparseGetErrorString) \
    X(cusparseCreateConstCsr) X(cusparseDestroySpMat) \
    X(cusparseCreateDnVec) X(cusparseDestroyDnVec) X(cusparseCreateDnMat) X(cusparseDestroyDnMat) \
    X(cusparseSpMV_bufferSize) X(cusparseSpMV_preprocess) X(cusparseSpMV) \
    X(cusparseSpMM_bufferSize) X(cusparseSpMM_preprocess) X(cusparseSpMM)
// clang-format on

static const char *const names[] = {FUNCTIONS(TOOLKIT_NAME) NULL};
static struct {
    FUNCTIONS(TOOLKIT_POINTER)
} api;

enum { OUTPUT, OFFSETS, NEIGHBORS, VALUES };
enum { TRIES = 3 };

/* Preprocessing ties a matrix to its algorithm and its buffer. */
typedef struct method {
    int algorithm;
    cusparseConstSpMatDescr_t matrix;
    size_t bytes;
    void *buffer;
} method;

/* The pairs are the input and the output: vectors for one column, else matrices. */
typedef struct product {
    cusparseHandle_t handle;
    cusparseDnVecDescr_t vectors[2];
    cusparseDnMatDescr_t matrices[2];
    method best;
} product;

static fault sparse_fault(cusparseStatus_t status) {
    return status ? fault_of("cuSPARSE: %s", api.cusparseGetErrorString(status)) : NULL;
}

/* The three stages of both products differ only in their names and their last argument. */
static const float one = 1, zero = 0;
#define STAGE(suffix, p, m, last)                                                             \
    sparse_fault(                                                                             \
        (p)->vectors[0]                                                                       \
            ? api.cusparseSpMV##suffix((p)->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one,   \
                                       (m)->matrix, (p)->vectors[0], &zero, (p)->vectors[1],  \
                                       CUDA_R_32F, (cusparseSpMVAlg_t)(m)->algorithm, last)   \
            : api.cusparseSpMM##suffix((p)->handle, CUSPARSE_OPERATION_NON_TRANSPOSE,         \
                                       CUSPARSE_OPERATION_NON_TRANSPOSE, &one, (m)->matrix,   \
                                       (p)->matrices[0], &zero, (p)->matrices[1], CUDA_R_32F, \
                                       (cusparseSpMMAlg_t)(m)->algorithm, last))

static fault multiply(const product *p, const method *m) { return STAGE(, p, m, m->buffer); }

static void free_method(const method *m) {
    if (m->matrix) api.cusparseDestroySpMat(m->matrix);
    cudaFree(m->buffer);
}

static void tear_down(bench_trial *trial) {
    product *p = trial->state;
    free_method(&p->best);
    for (int i = 0; i < 2; i++) {
        if (p->vectors[i]) api.cusparseDestroyDnVec(p->vectors[i]);
        if (p->matrices[i]) api.cusparseDestroyDnMat(p->matrices[i]);
    }
    if (p->handle) api.cusparseDestroy(p->handle);
    free(p);
}

static fault describe(product *p, int which, const adj_array *array) {
    int64_t rows = (int64_t)adj_array_rows(array), columns = adj_array_columns(array);
    void *data = adj_array_data(array);
    if (columns == 1)
        return sparse_fault(api.cusparseCreateDnVec(&p->vectors[which], rows, data, CUDA_R_32F));
    int64_t stride = (int64_t)(adj_array_pitch(array) / sizeof(float));
    return sparse_fault(api.cusparseCreateDnMat(&p->matrices[which], rows, columns, stride, data,
                                                CUDA_R_32F, CUSPARSE_ORDER_ROW));
}

/* Prepares the method, and lowers *seconds to its best time. */
static fault try_method(bench_trial *trial, method *m, double *seconds) {
    const product *p = trial->state;
    adj_graph_view g = adj_graph_as_view(trial->graph);
    adj_array *const *csr = trial->owned.arrays;
    cusparseIndexType_t index =
        adj_array_type(csr[OFFSETS]) == ADJ_INT32 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
    fault cause = sparse_fault(api.cusparseCreateConstCsr(
        &m->matrix, g.vertex_count, g.vertex_count, (int64_t)g.arc_count,
        adj_array_data(csr[OFFSETS]), adj_array_data(csr[NEIGHBORS]), adj_array_data(csr[VALUES]),
        index, index, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
    if (!cause) cause = STAGE(_bufferSize, p, m, &m->bytes);
    if (!cause) cause = cuda_fault(cudaMalloc(&m->buffer, m->bytes + 1));
    if (!cause) cause = STAGE(_preprocess, p, m, m->buffer);
    for (int i = 0; i < TRIES && !cause; i++) {
        double start = omp_get_wtime();
        cause = multiply(p, m);
        if (!cause) cause = checked(adj_context_wait(trial->context));
        if (!cause) *seconds = fmin(*seconds, omp_get_wtime() - start);
    }
    return cause;
}

/* An algorithm may refuse a shape; that is a fault only if all do. */
static fault choose_method(bench_trial *trial) {
    static const int for_vectors[] = {CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2, 0};
    static const int for_matrices[] = {CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2,
                                       CUSPARSE_SPMM_CSR_ALG3, 0};
    product *p = trial->state;
    double least = INFINITY;
    fault cause = NULL;
    for (const int *algorithm = p->vectors[0] ? for_vectors : for_matrices; *algorithm;
         algorithm++) {
        method tried = {.algorithm = *algorithm};
        double seconds = INFINITY;
        cause = try_method(trial, &tried, &seconds);
        bool wins = !cause && seconds < least;
        free_method(wins ? &p->best : &tried);
        if (wins) p->best = tried, least = seconds;
    }
    /* A refusal can leave an error for the library's next launch to find. */
    cudaGetLastError();
    return p->best.matrix ? NULL : cause;
}

static fault set_up(bench_trial *trial) {
    fault cause = toolkit_load("cusparse", CUSPARSE_VER_MAJOR, names, &api);
    if (cause) return cause;
    product *p = trial->state = host_allocate_zeros(1, sizeof *p);
    trial->tear_down = tear_down;
    cause = set_up_neighbor_sum(trial);
    adj_array **csr = trial->owned.arrays;
    if (!cause)
        cause = checked(adj_graph_share_csr(trial->graph, ADJ_FLOAT, &csr[OFFSETS], &csr[NEIGHBORS],
                                            &csr[VALUES]));
    if (!cause) cause = sparse_fault(api.cusparseCreate(&p->handle));
    if (!cause)
        cause = sparse_fault(api.cusparseSetStream(p->handle, adj_context_stream(trial->context)));
    if (!cause) cause = describe(p, 0, trial->x);
    if (!cause) cause = describe(p, 1, trial->owned.arrays[OUTPUT]);
    if (!cause) cause = choose_method(trial);
    /* Or the tries' result would pass for a timed run's. */
    return cause ? cause : checked(adj_fill(trial->owned.arrays[OUTPUT], 0));
}

static fault run(bench_trial *trial) {
    const product *p = trial->state;
    return multiply(p, &p->best);
}

const bench_steps cusparse_steps = {set_up, run, verify_neighbor_sum};
