/* The gather schedule's two phases in bands, and the choice among all its phases. */
#ifndef ADJ_SCHEDULES_GATHER_BANDS_CUH
#define ADJ_SCHEDULES_GATHER_BANDS_CUH

namespace adj {

/* Arcs [begin, end) in band order, whose neighbours count from vertex `base`. */
template <class Rule, class Args, class Weights>
ADJ_DEVICE void map_band(const adj_task &task, const Args &args, Weights stored, uint32_t base,
                         uint32_t begin, uint32_t end) {
    using Value = typename Rule::Value;
    constexpr unsigned IN_FLIGHT = 2, APART = RESIDENT_THREADS * QUAD;
    const uint16_t *banded = task.bands.neighbors;
    Value *values = static_cast<Value *>(task.bands.values);
    auto map = [&](uint32_t neighbor, double weight) {
        return Rule::map(task.graph, args, 0, base + neighbor, 0, weight, 0);
    };
    uint32_t low = least((begin + QUAD - 1) / QUAD * QUAD, end), high = end - (end - low) % QUAD;
    uint32_t odd = threadIdx.x < QUAD ? begin + threadIdx.x : high + threadIdx.x - QUAD;
    if (odd < (threadIdx.x < QUAD ? low : end))
        values[odd] = map(banded[odd], read_weight(stored, odd));
    if (low == high) return;

    /* Starting at a multiple of the warp's arcs keeps its loads and stores to whole lines. */
#pragma unroll 1
    for (uint32_t first = low / WARP_QUADS * WARP_QUADS + threadIdx.x * QUAD; first < high;
         first += IN_FLIGHT * APART) {
        quad<uint16_t> neighbors[IN_FLIGHT];
        decltype(read_quad(stored, 0)) weights[IN_FLIGHT];
        quad<Value> mapped[IN_FLIGHT];
#pragma unroll
        for (unsigned j = 0; j < IN_FLIGHT; j++) {
            uint32_t at = max(low, least(first + j * APART, high - QUAD));
            neighbors[j] = read_quad(banded, at), weights[j] = read_quad(stored, at);
        }
#pragma unroll
        for (unsigned j = 0; j < IN_FLIGHT; j++) {
#pragma unroll
            for (unsigned k = 0; k < QUAD; k++) mapped[j][k] = map(neighbors[j][k], weights[j][k]);
        }
#pragma unroll
        for (unsigned j = 0; j < IN_FLIGHT; j++)
            if (first + j * APART - low < high - low)
                write_quad(values, first + j * APART, mapped[j]);
    }
}

/* One block on each multiprocessor, so that its L1 cache serves one band at a time. */
template <class Rule, class Args>
ADJ_DEVICE void map_bands(const adj_task &task, const Args &args) {
    const adj_bands &bands = task.bands;
    uint32_t begin = uint32_t(task.graph.arc_count * blockIdx.x / gridDim.x);
    uint32_t end = uint32_t(task.graph.arc_count * (blockIdx.x + 1) / gridDim.x);
#pragma unroll 1
    for (uint32_t band = adj_band_at(&bands, begin); begin < end; band++) {
        uint32_t stop = least(end, __ldg(bands.starts + band + 1));
        with_weights(task, bands.weights, [&](auto stored) {
            map_band<Rule>(task, args, stored, band << bands.bits, begin, stop);
        });
        begin = stop;
    }
}

/* Copies to shared memory without waiting, where the GPU can. The next panels' strips follow, so
 * the L2 cache is asked for whole lines. */
ADJ_DEVICE void start_copy(uint4 *to, const uint4 *from) {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(
                     unsigned(__cvta_generic_to_shared(to))),
                 "l"(from));
#else
    *to = *from;
#endif
}

ADJ_DEVICE void finish_copies() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
    __syncthreads();
}

extern __shared__ uint4 panel_copy[];

/* Each warp takes its share of the block's strips, and a few lanes copy the quads that hold one. */
template <class Value> ADJ_DEVICE void copy_strips(const adj_bands &bands) {
    constexpr unsigned LANES = 8, PER_QUAD = QUAD * sizeof(Value) / sizeof(uint4);
    const adj_strip *strips = bands.strips + uint64_t(blockIdx.x) * bands.count;
    unsigned warp = threadIdx.x / WARP, end = bands.count * (warp + 1) / BLOCK_WARPS;
#pragma unroll 1
    for (unsigned first = bands.count * warp / BLOCK_WARPS; first < end; first += WARP) {
        adj_strip held = {};
        if (first + lane_index() < end) held = strips[first + lane_index()];
        held = {held.start / QUAD * PER_QUAD, uint16_t(held.place / QUAD * PER_QUAD),
                uint16_t(adj_quads_of(held) * PER_QUAD)};
#pragma unroll 1
        for (unsigned some = 0; some < least(end - first, WARP); some += WARP / LANES) {
            adj_strip strip = from_lane(held, some + lane_index() / LANES);
            const uint4 *from = static_cast<const uint4 *>(bands.values) + strip.start;
#pragma unroll 1
            for (unsigned i = lane_index() % LANES; i < strip.count; i += LANES)
                start_copy(panel_copy + strip.place + i, from + i);
        }
    }
}

/* A block takes a panel, and each of its warps some chunks. */
template <class Rule, class Args>
ADJ_DEVICE void fold_panel(const adj_task &task, const Args &args) {
    using Value = typename Rule::Value;
    constexpr unsigned BATCHES = ADJ_CHUNK_ARCS / WARP_QUADS;
    const Value *copy = reinterpret_cast<const Value *>(panel_copy);
#pragma unroll 1
    for (unsigned first = 0; first < ADJ_PANEL_CHUNKS; first += BLOCK_WARPS) {
        uint64_t index = uint64_t(blockIdx.x) * ADJ_PANEL_CHUNKS + first + threadIdx.x / WARP;
        chunk_folder<Rule, Args> folder(task, args, least(index, task.walk.chunk_count - 1));
        quad<uint16_t> places[BATCHES];
#pragma unroll
        for (unsigned j = 0; j < BATCHES; j++)
            places[j] = read_quad(task.bands.places,
                                  index * ADJ_CHUNK_ARCS + j * WARP_QUADS + lane_index() * QUAD);
        if (!first) {
            constexpr unsigned LINE = 128 / sizeof(uint16_t);
            unsigned later = BLOCK_WARPS * ADJ_CHUNK_ARCS + threadIdx.x * LINE;
            if (later < ADJ_PANEL_ARCS)
                prefetch(task.bands.places + uint64_t(blockIdx.x) * ADJ_PANEL_ARCS + later);
            copy_strips<Value>(task.bands);
        }
        folder.count_rows();
        if (!first) finish_copies();
        if (index >= task.walk.chunk_count) return;
#pragma unroll
        for (unsigned j = 0; j < BATCHES; j++)
            folder.fold(folder.rows_at(j * WARP_QUADS), {{copy[places[j][0]], copy[places[j][1]],
                                                          copy[places[j][2]], copy[places[j][3]]}});
        folder.close();
    }
}

template <class Rule, class Args> ADJ_DEVICE void gather(const adj_task &task, const Args &args) {
#ifdef ADJ_IN_BANDS
    constexpr bool DIRECT = !ADJ_IN_BANDS, IN_BANDS = ADJ_IN_BANDS;
#else
    constexpr bool DIRECT = true, IN_BANDS = ADJ_SUITS_BANDS(sizeof(typename Rule::Value));
#endif
    if (task.phase == ADJ_FINISH_ROWS) return finish_rows<Rule>(task, args, 1);
    if constexpr (DIRECT) {
        if (task.phase == ADJ_FOLD_ARCS && thread_index() / WARP < task.walk.chunk_count)
            return gather_chunk<Rule>(task, args, thread_index() / WARP);
    }
    if constexpr (IN_BANDS) {
        if (task.phase == ADJ_MAP_BANDS) return map_bands<Rule>(task, args);
        if (task.phase == ADJ_FOLD_PANELS) return fold_panel<Rule>(task, args);
    }
}

} // namespace adj

#endif
