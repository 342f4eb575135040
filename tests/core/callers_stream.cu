#include "core/callers_stream.h"

/* In pinned memory, which the GPU reads and writes too. */
struct spinner {
    volatile unsigned beats, started, ended, stop;
    cudaStream_t stream;
};

namespace {

__device__ uint64_t nanoseconds() {
    uint64_t now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

__global__ void spin(spinner *flags, uint64_t patience) {
    flags->started = 1;
    __threadfence_system();
    unsigned heard = 0;
    for (uint64_t last = nanoseconds(); !flags->stop && nanoseconds() - last < patience;) {
        __nanosleep(100'000);
        if (unsigned beats = flags->beats; beats != heard) heard = beats, last = nanoseconds();
    }
    flags->ended = 1;
}

__global__ void idle_then_store(int32_t *element, int32_t value) {
    constexpr long long CYCLES = 20'000'000; // about 10 ms, a thousand launches' worth
    for (long long start = clock64(); clock64() - start < CYCLES;) __nanosleep(10'000);
    *element = value;
}

} // namespace

int create_stream(int ordinal, void **stream) {
    cudaStream_t created = nullptr;
    cudaError_t status = cudaSetDevice(ordinal);
    if (status == cudaSuccess) status = cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking);
    *stream = created;
    return status;
}

int destroy_stream(void *stream) { return cudaStreamDestroy(cudaStream_t(stream)); }

int store_late(void *stream, int32_t *element, int32_t value) {
    idle_then_store<<<1, 1, 0, cudaStream_t(stream)>>>(element, value);
    return cudaGetLastError();
}

int fetch(void *stream, const int32_t *element, int32_t *value) {
    cudaError_t status =
        cudaMemcpyAsync(value, element, sizeof *value, cudaMemcpyDefault, cudaStream_t(stream));
    return status == cudaSuccess ? cudaStreamSynchronize(cudaStream_t(stream)) : status;
}

void *allocate_in_stream(void *stream, size_t size) {
    void *memory = nullptr;
    return cudaMallocAsync(&memory, size, cudaStream_t(stream)) ? nullptr : memory;
}

int release_in_stream(void *stream, void *memory) {
    return cudaFreeAsync(memory, cudaStream_t(stream));
}

int wait_for_device(void) { return cudaDeviceSynchronize(); }

spinner *start_spinner(unsigned patience_ms) {
    spinner *made = nullptr;
    if (cudaMallocHost(&made, sizeof *made)) return nullptr;
    memset(made, 0, sizeof *made);
    if (cudaStreamCreateWithFlags(&made->stream, cudaStreamNonBlocking)) return nullptr;
    spin<<<1, 1, 0, made->stream>>>(made, patience_ms * 1'000'000ULL);
    if (cudaGetLastError()) return nullptr;
    while (!made->started && cudaStreamQuery(made->stream) == cudaErrorNotReady) continue;
    return made->started ? made : nullptr;
}

bool keep_spinning(spinner *running) {
    running->beats = running->beats + 1;
    return !running->ended;
}

int stop_spinner(spinner *running) {
    running->stop = 1;
    cudaError_t status = cudaStreamSynchronize(running->stream);
    if (status == cudaSuccess) status = cudaStreamDestroy(running->stream);
    return status == cudaSuccess ? cudaFreeHost(running) : status;
}
