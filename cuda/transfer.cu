/* Transfers at the speed of the bus: host threads fill or drain pinned slots, and each slot is
 * copied as soon as it is ready. */
#include "backend.cuh"

#include "core/parallel.h"

#include <algorithm>
#include <atomic>

namespace adj {
namespace {

/* Smaller copies leave the bus idle between them. */
constexpr size_t SLOT_BYTES = 2 << 20;
constexpr size_t LANE_BYTES = LANE_SLOTS * SLOT_BYTES;

/* A kernel starts sooner than a copy engine does, so it moves what is this small. */
constexpr size_t FEW_BYTES = 256;

struct few_bytes {
    alignas(16) char bytes[FEW_BYTES];
};

__global__ void put_bytes(char *to, const __grid_constant__ few_bytes from) {
    to[threadIdx.x] = from.bytes[threadIdx.x];
}

__global__ void copy_bytes(char *to, const char *from) { to[threadIdx.x] = from[threadIdx.x]; }

struct transfer {
    device &gpu;
    int ordinal;
    cudaStream_t stream;
    char *memory;
    uint64_t size;
    adj_piece_job *job;
    void *state;
    bool upward;
    std::atomic<cudaError_t> error{cudaSuccess};
};

#define RETURN_ON_ERROR(call) \
    if (cudaError_t error = (call)) return error

cudaError_t open_lane(lane &own) {
    for (cudaEvent_t &event : own.idle)
        if (!event) RETURN_ON_ERROR(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    return pin_new(reinterpret_cast<void **>(&own.memory), LANE_BYTES, 1);
}

cudaError_t move_piece(transfer &t, uint64_t index, lane &own) {
    RETURN_ON_ERROR(cudaSetDevice(t.ordinal));
    if (!own.memory) RETURN_ON_ERROR(open_lane(own));
    char *slot = own.memory + own.next * SLOT_BYTES;
    cudaEvent_t idle = own.idle[own.next];
    own.next = (own.next + 1) % LANE_SLOTS;
    RETURN_ON_ERROR(cudaEventSynchronize(idle));

    uint64_t offset = index * SLOT_BYTES;
    size_t size = std::min<uint64_t>(SLOT_BYTES, t.size - offset);
    char *memory = t.memory + offset;
    if (t.upward) {
        t.job(t.state, slot, offset, size);
        RETURN_ON_ERROR(cudaMemcpyAsync(memory, slot, size, cudaMemcpyDefault, t.stream));
        return cudaEventRecord(idle, t.stream);
    }
    RETURN_ON_ERROR(cudaMemcpyAsync(slot, memory, size, cudaMemcpyDefault, t.stream));
    RETURN_ON_ERROR(cudaEventRecord(idle, t.stream));
    RETURN_ON_ERROR(cudaEventSynchronize(idle));
    t.job(t.state, slot, offset, size);
    return cudaSuccess;
}

void move_job(void *state, uint64_t index, int thread) {
    transfer &t = *static_cast<transfer *>(state);
    if (t.error) return;
    if (cudaError_t error = move_piece(t, index, t.gpu.lanes[thread])) t.error = error;
}

void move(adj_scope *scope, cudaStream_t stream, const void *memory, uint64_t size,
          adj_piece_job *job, void *state, bool upward) {
    transfer t = {device_of(scope),
                  scope->context->device.ordinal,
                  stream,
                  static_cast<char *>(const_cast<void *>(memory)),
                  size,
                  job,
                  state,
                  upward};
    /* That handle is a different stream in each thread. */
    int threads = stream == cudaStreamPerThread ? 1 : std::min(scope->context->threads, MOST_LANES);
    adj_parallel_for(threads, (size + SLOT_BYTES - 1) / SLOT_BYTES, move_job, &t);
    check(scope, t.error, upward ? "a copy to the GPU" : "a copy from the GPU");
}

} // namespace

void upload(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill, void *state,
            bool beside) {
    device &gpu = device_of(scope);
    cudaStream_t stream = beside ? gpu.side_stream : gpu.stream;
    if (size > FEW_BYTES) return move(scope, stream, to, size, fill, state, true);
    few_bytes given = {};
    fill(state, given.bytes, 0, size);
    void *parameters[] = {&to, &given};
    ADJ_CHECK(scope, cudaLaunchKernel, put_bytes, 1, unsigned(size), parameters, 0, stream);
}

void join(adj_scope *scope) {
    device &gpu = device_of(scope);
    if (ADJ_CHECK(scope, cudaEventRecord, gpu.side_done, gpu.side_stream))
        ADJ_CHECK(scope, cudaStreamWaitEvent, gpu.stream, gpu.side_done, 0);
}

void download(adj_scope *scope, const void *from, uint64_t size, adj_piece_job *drain,
              void *state) {
    device &gpu = device_of(scope);
    if (size > ADJ_MAILBOX_BYTES) return move(scope, gpu.stream, from, size, drain, state, false);
    /* A count or a flag must not wait for a slot that an upload beside the stream still holds. */
    void *mailbox = scope->context->mailbox;
    void *parameters[] = {&mailbox, &from};
    if (size <= FEW_BYTES)
        ADJ_CHECK(scope, cudaLaunchKernel, copy_bytes, 1, unsigned(size), parameters, 0,
                  gpu.stream);
    else
        ADJ_CHECK(scope, cudaMemcpyAsync, mailbox, from, size, cudaMemcpyDefault, gpu.stream);
    if (!scope->status && ADJ_CHECK(scope, cudaStreamSynchronize, gpu.stream))
        drain(state, mailbox, 0, size);
}

void close_lanes(adj_scope *scope) {
    for (lane &own : device_of(scope).lanes) {
        for (cudaEvent_t event : own.idle)
            if (event) ADJ_CHECK(scope, cudaEventDestroy, event);
        if (own.memory) unpin(scope, own.memory);
    }
}

} // namespace adj
