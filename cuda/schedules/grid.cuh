/* For kernels that stay on the GPU through many steps. They run one large block on each
 * multiprocessor, since the cost of a barrier grows with the number of blocks. */
#ifndef ADJ_SCHEDULES_GRID_CUH
#define ADJ_SCHEDULES_GRID_CUH

namespace adj {

constexpr unsigned RESIDENT_WARPS = RESIDENT_THREADS / WARP;

/* Numbered across the blocks first, so that a little work is spread over all multiprocessors. */
ADJ_DEVICE unsigned resident_warp() { return threadIdx.x / WARP * gridDim.x + blockIdx.x; }
ADJ_DEVICE unsigned resident_warps() { return gridDim.x * RESIDENT_WARPS; }

/* One thread of each block calls these two between two block barriers, for the `nth` time. */
ADJ_DEVICE void arrive(uint32_t *arrivals) {
    asm volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(arrivals) : "memory");
}

ADJ_DEVICE void await_other_blocks(const uint32_t *arrivals, uint32_t nth) {
    uint32_t seen;
    do {
        asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(seen) : "l"(arrivals) : "memory");
    } while (int32_t(seen - nth * gridDim.x) < 0);
}

/* Lanes that each have some items, laid end to end so that every lane can take one at a time. */
struct spread {
    unsigned start, end, total;

    ADJ_DEVICE explicit spread(unsigned count)
        : end(inclusive_sum(count)), total(from_lane(end, WARP - 1)) {
        start = end - count;
    }

    /* The lane whose item this is. All lanes must ask together. */
    ADJ_DEVICE unsigned owner(unsigned item) const {
        unsigned lane = 0;
#pragma unroll
        for (unsigned distance = WARP / 2; distance; distance /= 2)
            if (from_lane(end, lane + distance - 1) <= item) lane += distance;
        return lane;
    }
};

/* Each lane's run of arcs, cut into aligned quads and laid end to end. Finding an item's owner then
 * serves four arcs, and one load brings them. */
struct quad_spread : spread {
    uint64_t begin;
    unsigned count;

    struct item {
        unsigned owner;
        uint64_t first; /* arc */
        unsigned place; /* of that arc in the owner's run, which it may precede */
        unsigned count; /* of the run */

        ADJ_DEVICE bool has(unsigned k) const { return place + k < count; }
    };

    ADJ_DEVICE quad_spread(uint64_t first_arc, unsigned arcs)
        : spread(arcs ? (unsigned(first_arc % QUAD) + arcs + QUAD - 1) / QUAD : 0),
          begin(first_arc), count(arcs) {}

    /* This lane's of the 32 quads from `first` on. Past the end it is the last, with no arcs. */
    ADJ_DEVICE item take(unsigned first) const {
        unsigned wanted = first + lane_index(), index = least(wanted, total - 1);
        unsigned lane = owner(index), arcs = from_lane(count, lane);
        uint64_t run = from_lane(begin, lane);
        uint64_t arc = run / QUAD * QUAD + (index - from_lane(start, lane)) * QUAD;
        return {lane, arc, unsigned(arc - run), wanted < total ? arcs : 0};
    }
};

/* How many pieces a warp takes at once: few enough that every warp has some and that none is left
 * long behind. A step with little work is bound by latency, and best spread thin. `per_arc` is 1
 * over their mean size. */
ADJ_DEVICE unsigned pieces_per_warp(uint64_t pieces, float per_arc) {
    constexpr float LEAST_ARCS = 8, MOST_ARCS = 512;
    float share = ceilf(__fdividef(float(pieces), float(resident_warps())));
    return unsigned(
        fminf(fmaxf(fminf(share, MOST_ARCS * per_arc), fmaxf(LEAST_ARCS * per_arc, 1)), WARP));
}

} // namespace adj

#endif
