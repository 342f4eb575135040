/* The CUDA back end's table, and a context's streams and stream-ordered pool. */
#include "backend.cuh"

#include <stdlib.h>

namespace adj {
namespace {

void enter(adj_scope *scope) {
    int ordinal = scope->callers_device = scope->context->device.ordinal;
    if (ADJ_CHECK(scope, cudaGetDevice, &scope->callers_device) && scope->callers_device != ordinal)
        ADJ_CHECK(scope, cudaSetDevice, ordinal);
}

void leave(adj_scope *scope) {
    if (scope->callers_device != scope->context->device.ordinal)
        ADJ_CHECK(scope, cudaSetDevice, scope->callers_device);
}

void wait(adj_scope *scope) { ADJ_CHECK(scope, cudaStreamSynchronize, device_of(scope).stream); }

/* The event is its own, since a tensor's deleter may call this on any thread. */
void order(adj_scope *scope, void *earlier, void *later) {
    cudaEvent_t reached;
    if (earlier == later ||
        !ADJ_CHECK(scope, cudaEventCreateWithFlags, &reached, cudaEventDisableTiming))
        return;
    if (ADJ_CHECK(scope, cudaEventRecord, reached, static_cast<cudaStream_t>(earlier)))
        ADJ_CHECK(scope, cudaStreamWaitEvent, static_cast<cudaStream_t>(later), reached, 0);
    ADJ_CHECK(scope, cudaEventDestroy, reached);
}

void *allocate(adj_scope *scope, size_t size) {
    device &gpu = device_of(scope);
    void *memory = nullptr;
    cudaError_t error = cudaMallocFromPoolAsync(&memory, size, gpu.pool, gpu.stream);
    if (error == cudaErrorMemoryAllocation)
        adj_fail(scope, ADJ_ERROR_MEMORY,
                 "out of GPU memory: %zu bytes wanted, with %ju in use by this context", size,
                 uintmax_t{scope->context->usage.bytes});
    return check(scope, error, "cudaMallocFromPoolAsync") ? memory : nullptr;
}

void release(adj_scope *scope, void *memory, size_t) {
    ADJ_CHECK(scope, cudaFreeAsync, memory, device_of(scope).stream);
}

void trim(adj_scope *scope) {
    wait(scope);
    trim_mapped(scope, 0);
    if (cudaMemPool_t pool = device_of(scope).pool) ADJ_CHECK(scope, cudaMemPoolTrimTo, pool, 0);
}

/* The pool answers much sooner than the device does. */
uint64_t room(adj_scope *scope, uint64_t enough) {
    size_t unused = 0, total = 0;
    uint64_t reserved = 0, used = 0;
    if (cudaMemPool_t pool = device_of(scope).pool) {
        ADJ_CHECK(scope, cudaMemPoolGetAttribute, pool, cudaMemPoolAttrReservedMemCurrent,
                  &reserved);
        ADJ_CHECK(scope, cudaMemPoolGetAttribute, pool, cudaMemPoolAttrUsedMemCurrent, &used);
    }
    if (reserved - used < enough) ADJ_CHECK(scope, cudaMemGetInfo, &unused, &total);
    return unused + reserved - used;
}

adj_place locate(adj_scope *scope, const void *pointer) {
    cudaPointerAttributes found = {};
    ADJ_CHECK(scope, cudaPointerGetAttributes, &found, pointer);
    if (found.type == cudaMemoryTypeManaged) return ADJ_ON_BOTH;
    if (found.type != cudaMemoryTypeDevice) return ADJ_ON_HOST;
    return found.device == scope->context->device.ordinal ? ADJ_ON_DEVICE : ADJ_ON_OTHER_DEVICE;
}

void copy(adj_scope *scope, void *to, const void *from, uint64_t size) {
    ADJ_CHECK(scope, cudaMemcpyAsync, to, from, size, cudaMemcpyDefault, device_of(scope).stream);
}

void set(adj_scope *scope, void *to, int byte, uint64_t size) {
    ADJ_CHECK(scope, cudaMemsetAsync, to, byte, size, device_of(scope).stream);
}

void close(adj_scope *scope) {
    device &gpu = device_of(scope);
    if (gpu.stream) wait(scope);
    close_blas(scope);
    close_lanes(scope);
    trim_mapped(scope, 0);
    if (scope->context->mailbox) ADJ_CHECK(scope, cudaFreeHost, scope->context->mailbox);
    if (gpu.pool) ADJ_CHECK(scope, cudaMemPoolDestroy, gpu.pool);
    if (gpu.side_done) ADJ_CHECK(scope, cudaEventDestroy, gpu.side_done);
    if (gpu.side_stream) ADJ_CHECK(scope, cudaStreamDestroy, gpu.side_stream);
    if (gpu.owns_stream) ADJ_CHECK(scope, cudaStreamDestroy, gpu.stream);
    free(&gpu);
}

const adj_backend backend = {
    .close = close,
    .enter = enter,
    .leave = leave,
    .wait = wait,
    .order = order,
    .allocate = allocate,
    .release = release,
    .allocate_mapped = allocate_mapped,
    .release_mapped = release_mapped,
    .trim = trim,
    .room = room,
    .locate = locate,
    .upload = upload,
    .join = join,
    .download = download,
    .copy = copy,
    .set = set,
    .scan = scan,
    .sort = sort,
    .matmul = matmul,
    .launch = launch,
};

__global__ void probe() {}

void require_kernel_image(adj_scope *scope) {
    cudaFuncAttributes attributes;
    cudaError_t error = cudaFuncGetAttributes(&attributes, probe);
    const adj_device_info &info = scope->context->device;
    if (error == cudaErrorNoKernelImageForDevice || error == cudaErrorInvalidDeviceFunction ||
        error == cudaErrorUnsupportedPtxVersion)
        adj_fail(scope, ADJ_ERROR_NO_DEVICE,
                 "this build has no code for the %s; build with -DCMAKE_CUDA_ARCHITECTURES=%d%d",
                 info.name, info.major, info.minor);
    check(scope, error, "cudaFuncGetAttributes");
}

void create_resources(adj_scope *scope, cudaStream_t stream) {
    device &gpu = device_of(scope);
    int ordinal = scope->context->device.ordinal;
    gpu.stream = stream;
    if (!stream) gpu.owns_stream = ADJ_CHECK(scope, cudaStreamCreate, &gpu.stream);
    ADJ_CHECK(scope, cudaStreamCreateWithFlags, &gpu.side_stream, cudaStreamNonBlocking);
    ADJ_CHECK(scope, cudaEventCreateWithFlags, &gpu.side_done, cudaEventDisableTiming);
    ADJ_CHECK(scope, cudaDeviceGetAttribute, &gpu.multiprocessors, cudaDevAttrMultiProcessorCount,
              ordinal);
    ADJ_CHECK(scope, cudaDeviceGetAttribute, &scope->context->shared_bytes,
              cudaDevAttrMaxSharedMemoryPerBlockOptin, ordinal);
    ADJ_CHECK(scope, cudaHostAlloc, &scope->context->mailbox, ADJ_MAILBOX_BYTES,
              cudaHostAllocMapped);
    if (scope->context->allocator.allocate) return;

    cudaMemPoolProps properties = {};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, ordinal};
    uint64_t keep_all = UINT64_MAX;
    if (ADJ_CHECK(scope, cudaMemPoolCreate, &gpu.pool, &properties))
        ADJ_CHECK(scope, cudaMemPoolSetAttribute, gpu.pool, cudaMemPoolAttrReleaseThreshold,
                  &keep_all);
}

} // namespace
} // namespace adj

void adj_cuda_open(adj_scope *scope, int ordinal, void *stream) {
    adj_context *context = scope->context;
    adj_cuda_describe(scope, ordinal, &context->device);
    if (scope->status) return;
    context->state = calloc(1, sizeof(adj::device));
    if (!context->state)
        return adj_fail(scope, ADJ_ERROR_MEMORY, "out of host memory for a context");

    adj::enter(scope);
    if (!scope->status) adj::require_kernel_image(scope);
    if (!scope->status) adj::create_resources(scope, static_cast<cudaStream_t>(stream));
    adj::leave(scope);
    if (scope->status) return adj::close(scope);
    context->backend = &adj::backend;
    context->cached_vertices = 15 << 15; /* bands pay from the sixteenth on */
    context->stream = adj::device_of(scope).stream;
}
