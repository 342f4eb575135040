/* Pinned host memory that kernels can use over the bus, at the same address. */
#include "backend.cuh"

#include "core/host_memory.h"
#include "core/parallel.h"

#include <stdlib.h>

namespace adj {

static void touch(void *memory, uint64_t page, int) {
    static_cast<char *>(memory)[page * ADJ_HUGE_PAGE] = 0;
}

static size_t pages_for(size_t size) { return (size + ADJ_HUGE_PAGE - 1) / ADJ_HUGE_PAGE; }

/* Faulting the pages in first lets all threads share that work. */
cudaError_t pin_new(void **memory, size_t size, int threads) {
    size_t pages = pages_for(size);
    void *made = adj_host_pages(pages * ADJ_HUGE_PAGE);
    if (!made) return cudaErrorMemoryAllocation;
    adj_parallel_for(threads, pages, touch, made);
    cudaError_t error = cudaHostRegister(made, pages * ADJ_HUGE_PAGE, cudaHostRegisterMapped);
    if (error)
        free(made);
    else
        *memory = made;
    return error;
}

void unpin(adj_scope *scope, void *memory) {
    ADJ_CHECK(scope, cudaHostUnregister, memory);
    free(memory);
}

void *allocate_mapped(adj_scope *scope, size_t size) {
    void *memory = adj_take_idle(&device_of(scope).idle_mapped, pages_for(size) * ADJ_HUGE_PAGE);
    if (memory) return memory;
    int same_address = 0;
    ADJ_CHECK(scope, cudaDeviceGetAttribute, &same_address,
              cudaDevAttrCanUseHostPointerForRegisteredMem, scope->context->device.ordinal);
    if (!same_address)
        adj_fail(scope, ADJ_ERROR_MEMORY,
                 "out of GPU memory: %zu bytes wanted, and this GPU cannot use the host's", size);
    if (!scope->status)
        check(scope, pin_new(&memory, size, scope->context->threads), "pinning host memory");
    return memory;
}

void trim_mapped(adj_scope *scope, uint64_t kept_bytes) {
    adj_idle_blocks &idle = device_of(scope).idle_mapped;
    while (idle.bytes > kept_bytes || idle.count == ADJ_MOST_IDLE_BLOCKS)
        unpin(scope, adj_take_oldest(&idle));
}

void release_mapped(adj_scope *scope, void *memory, size_t size) {
    constexpr uint64_t SHARE_OF_ROOM = 16; /* the system cannot take pinned pages back */
    ADJ_CHECK(scope, cudaStreamSynchronize, device_of(scope).stream);
    adj_put_idle(&device_of(scope).idle_mapped, memory, pages_for(size) * ADJ_HUGE_PAGE);
    trim_mapped(scope, adj_host_room() / SHARE_OF_ROOM);
}

} // namespace adj
