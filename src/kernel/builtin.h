/* Kernels inside the library.
 *
 * A source file with kernels is compiled twice: as C, and by nvcc with ADJ_DEVICE_PASS defined.
 * Its kernels come first; the host code that launches them follows, under #ifndef ADJ_DEVICE_PASS.
 * The build finds such files by that line. Kernel names are unique across the library.
 *
 * A priority kernel here must have nothing to do on an arc to a vertex whose priority is no later
 * than that of the active one. A schedule may skip such arcs. */
#ifndef ADJ_KERNEL_BUILTIN_H
#define ADJ_KERNEL_BUILTIN_H

#include <adjacent/kernel/atomics.h>
#include <adjacent/kernel/forms.h>

/* The body returns a value of `type` for each index `i` below a count, and may store too. The
 * values are folded with `combine`, in an order that depends only on the count and the device. */
#define ADJ_REDUCE_KERNEL(name, fields, type, zero, combine, ...) \
    ADJ_KERNEL_(name, ADJ_REDUCE_ENTRY_, fields,                  \
                ADJ_REDUCE_RULES_(name, type, zero, combine, __VA_ARGS__))
#define ADJ_REDUCE_RULES_(name, type, zero, combine, ...)                                   \
    ADJ_FOLD_RULES_(name, type, zero, combine)                                              \
    ADJ_RULE_ name##_value name##_map(ADJ_GIVEN_ name##_args args, ADJ_GIVEN_ uint64_t i) { \
        __VA_ARGS__                                                                         \
    }

/* A gather for each of many values of `column`. */
#define ADJ_GATHER_COLUMNS_KERNEL(name, fields, type, zero, combine, map, ...) \
    ADJ_KERNEL_(name, ADJ_GATHER_COLUMNS_ENTRY_, fields,                       \
                ADJ_GATHER_RULES_(name, column, type, zero, combine, map, __VA_ARGS__))

/* A breadth-first search along the arcs from `u` to `v` for which the expression `follows` holds.
 * The body runs once for each vertex `v` that is reached, with its `depth`. A search that may pull
 * knows neither `e` nor `weight`. */
#define ADJ_TRAVERSAL_KERNEL(name, fields, follows, body) \
    ADJ_KERNEL_(name, ADJ_TRAVERSAL_ENTRY_, fields,       \
                ADJ_SEARCH_RULES_(name, 0, body, return follows;))

ADJ_INLINE int adj_popcount(uint64_t bits) {
#ifdef __CUDA_ARCH__
    return __popcll(bits);
#elif defined(__x86_64__) && !defined(__POPCNT__) && !defined(__CUDACC__)
    /* The baseline lacks the instruction, and the compiler's stand-in is a call. */
    if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
        __asm__("popcnt %0, %0" : "+r"(bits) : : "cc");
        return (int)bits;
    }
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
#else
    return __builtin_popcountll(bits);
#endif
}

/* The index of the lowest set bit, of which there must be one. */
ADJ_INLINE int adj_lowest_bit(uint64_t bits) {
#ifdef __CUDA_ARCH__
    return __ffsll((long long)bits) - 1;
#else
    return __builtin_ctzll(bits);
#endif
}

/* The finalizer of Steele, Lea and Flood's SplitMix64: a bijection that scatters bits. */
ADJ_INLINE uint64_t adj_mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
    return x ^ x >> 31;
}

/* Reads a value that others may be updating, where a stale answer costs only a wasted atomic.
 * Unlike adj_atomic_load() it can hit the GPU's L1 cache. ADJ_POKE is the matching store. */
#ifdef __CUDA_ARCH__
#define ADJ_PEEK(at) (*(at))
#define ADJ_POKE(at, value) (*(at) = (value))
#else
#define ADJ_PEEK(at) adj_atomic_load(at)
#define ADJ_POKE(at, value) __atomic_store_n(at, value, __ATOMIC_RELAXED)
#endif

/* adj_atomic_add() for a counter that very many threads may want at once, all with one amount.
 * Updates of one address take turns, so those of a warp are made as one. */
#ifdef __CUDA_ARCH__
template <class T> __device__ __forceinline__ T adj_crowded_add(T *at, T amount) {
    const unsigned lanes = __activemask(), crowd = __match_any_sync(lanes, (uint64_t)at);
    const unsigned ahead = __popc(crowd & ((1U << threadIdx.x % 32) - 1));
    T before = ahead ? 0 : adj_atomic_add(at, amount * __popc(crowd));
    return __shfl_sync(lanes, before, __ffs(crowd) - 1) + amount * ahead;
}
#else
#define adj_crowded_add adj_atomic_add
#endif

#define ADJ_OR(a, b) ((a) | (b))

#ifdef ADJ_DEVICE_PASS
#include "ahead_of_time.cuh"
#else

#include "kernel/launch.h"

#include <adjacent/kernel/host.h>

#ifdef ADJ_WITH_CUDA
#define ADJ_DEFINE_(name, ...)                    \
    extern const void *const adj_compiled_##name; \
    __VA_ARGS__
#define ADJ_CODE_(name) &adj_compiled_##name, NULL
#else
#define ADJ_DEFINE_(name, ...) __VA_ARGS__
#define ADJ_CODE_(name) NULL, NULL
#endif

#define ADJ_GATHER_COLUMNS_ENTRY_(name) ADJ_GATHER_LOOP_(name, ADJ_FORM_GATHER_COLUMNS)
#define ADJ_TRAVERSAL_ENTRY_(name) ADJ_SEARCH_LOOP_(name, ADJ_FORM_TRAVERSAL)

#define ADJ_REDUCE_ENTRY_(name)                                             \
    ADJ_RUN_BEGIN_(name)                                                    \
    name##_value adj_total = name##_zero();                                 \
    for (uint64_t adj_i = adj_begin; adj_i < adj_end; adj_i++)              \
        adj_total = name##_combine(adj_total, name##_map(adj_args, adj_i)); \
    *(name##_value *)adj_out = adj_total;                                   \
    }                                                                       \
    ADJ_UNTYPED_COMBINE_(name)                                              \
    ADJ_DESCRIBE_(name, ADJ_FORM_REDUCE, sizeof(name##_value), name##_combine_at, NULL)

#endif
#endif
