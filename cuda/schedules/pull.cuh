/* The steps of a traversal that walk its bitmap. A warp takes up to 32 words and deals their set
 * bits out to its lanes, so sparse words cost little. */
#ifndef ADJ_SCHEDULES_PULL_CUH
#define ADJ_SCHEDULES_PULL_CUH

namespace adj {

ADJ_DEVICE unsigned nth_set_bit(unsigned bits, unsigned n) {
    unsigned position = 0;
#pragma unroll
    for (unsigned width = WARP / 2; width; width /= 2) {
        unsigned below = __popc(bits >> position & ((1U << width) - 1));
        if (n >= below) n -= below, position += width;
    }
    return position;
}

/* body(word, valid) runs in all lanes. Their words lie far apart, since hubs may lie together. */
template <class Body> ADJ_DEVICE void for_each_word(const adj_task &task, Body body) {
    uint32_t words = task.graph.vertex_count / 32 + 1;
    for (uint32_t first = resident_warp(); first < words; first += resident_warps() * WARP) {
        uint32_t word = first + lane_index() * resident_warps();
        body(word, word < words);
    }
}

/* body(v, owner, valid) runs in all lanes, for the vertices whose bits are set. */
template <class Body> ADJ_DEVICE void for_each_bit(uint32_t word, unsigned bits, Body body) {
    spread set(__popc(bits));
    for (unsigned item = lane_index(); item - lane_index() < set.total; item += WARP) {
        unsigned owner = set.owner(item);
        unsigned bit = nth_set_bit(from_lane(bits, owner), item - from_lane(set.start, owner));
        body(from_lane(word, owner) * 32 + bit, owner, item < set.total);
    }
}

/* Whether a reached vertex sends any of v's arcs [begin, end) that are in the quad at `first`. */
template <class Rule, class Args>
ADJ_DEVICE bool probe(const adj_task &task, const Args &args, const adj_search_state &state,
                      uint32_t v, uint64_t first, uint64_t begin, uint64_t end) {
    const uint32_t *reached = task.search.reached[state.reached_side];
    quad<uint32_t> u = read_quad(task.search.pull_neighbors, first, task.graph.arc_count);
    uint32_t word[QUAD];
#pragma unroll
    for (unsigned k = 0; k < QUAD; k++)
        word[k] = first + k - begin < end - begin ? reached[u[k] / 32] : 0;
    bool found = false;
#pragma unroll
    for (unsigned k = 0; k < QUAD; k++)
        found |= word[k] >> u[k] % 32 & 1 &&
                 Rule::visit(task.graph, args, state.round, 0.0, 0.0, u[k], v, ADJ_NO_ARC, 1.0);
    return found;
}

/* A warp searches this much of a row at a time. The rest of a longer one waits for all warps. */
constexpr unsigned PULLED_ARCS = 2048;

/* The whole warp's probes of v's arcs [begin, end). */
template <class Rule, class Args>
ADJ_DEVICE bool probe_together(const adj_task &task, const Args &args,
                               const adj_search_state &state, uint32_t v, uint64_t begin,
                               uint64_t end) {
    for (uint64_t first = begin / QUAD * QUAD; first < end; first += WARP_QUADS)
        if (__any_sync(ALL_LANES,
                       probe<Rule>(task, args, state, v, first + lane_index() * QUAD, begin, end)))
            return true;
    return false;
}

ADJ_DEVICE void leave_for_all(outbox &out, uint32_t v, uint64_t begin, uint64_t end) {
    uint64_t at = 0, pieces = (end - begin + PULLED_ARCS - 1) / PULLED_ARCS;
    if (lane_index() == 0) at = adj_atomic_add(&tally_of(out.task, out.block).pieces, pieces);
    adj_piece *queue = out.task.search.queues[0] + from_lane(at, 0);
#pragma unroll 1
    for (uint64_t k = lane_index(); k < pieces; k += WARP) {
        uint64_t first = begin + k * PULLED_ARCS;
        queue[k] = {first, v, uint32_t(least<uint64_t>(end - first, PULLED_ARCS))};
    }
}

template <class Rule, class Args> ADJ_DEVICE void pull_hubs(const Args &args, outbox &out) {
    const adj_search &search = out.task.search;
    const adj_search_state &state = out.block.state;
    for (uint64_t at = resident_warp(); at < state.pieces; at += resident_warps()) {
        adj_piece piece = search.queues[0][at];
        uint32_t v = piece.vertex;
        if (probe_together<Rule>(out.task, args, state, v, piece.begin,
                                 piece.begin + piece.count) &&
            lane_index() == 0 && adj_claim(search.reached[!state.reached_side], v)) {
            Rule::reach(args, v, state.round + 1);
            adj_atomic_add(&out.block.arcs, search.pull_offsets[v + 1] - search.pull_offsets[v]);
        }
    }
}

template <class Rule, class Args> ADJ_DEVICE void pull(const Args &args, outbox &out) {
    constexpr unsigned ARCS_ALONE = 32; /* after these, the whole warp helps with a row */
    const adj_task &task = out.task;
    const adj_search &search = task.search;
    const adj_search_state &state = out.block.state;
    uint32_t *after = out.block.outbox();
    uint64_t arcs = 0;
    for_each_word(task, [&](uint32_t word, bool in_range) {
        unsigned before = in_range ? search.reached[state.reached_side][word] : ~0U;
        after[lane_index()] = before;
        __syncwarp();
        unsigned open = ~before & adj_vertex_bits(task.graph.vertex_count, word);
        for_each_bit(word, open, [&](uint32_t v, unsigned holder, bool valid) {
            uint64_t begin = valid ? __ldg(search.pull_offsets + v) : 0;
            uint64_t end = valid ? __ldg(search.pull_offsets + v + 1) : 0;
            uint64_t alone = least(end, begin / QUAD * QUAD + ARCS_ALONE);
            bool found = false;
            for (uint64_t arc = begin; arc < alone && !found; arc = arc / QUAD * QUAD + QUAD)
                found = probe<Rule>(task, args, state, v, arc / QUAD * QUAD, begin, end);
            for (unsigned rows = __ballot_sync(ALL_LANES, !found && alone < end); rows;
                 rows &= rows - 1) {
                unsigned owner = __ffs(rows) - 1;
                uint32_t row = from_lane(v, owner);
                uint64_t first = from_lane(alone, owner), last = from_lane(end, owner);
                uint64_t stop = least(first + PULLED_ARCS, last);
                bool any = probe_together<Rule>(task, args, state, row, first, stop);
                if (!any && stop < last) leave_for_all(out, row, stop, last);
                if (lane_index() == owner) found = any;
            }
            if (found) Rule::reach(args, v, state.round + 1), arcs += end - begin;
            /* Marking an isolated vertex spares later pulls a look at it. */
            if (found || (valid && begin == end && !task.graph.directed))
                atomicOr(after + holder, 1U << v % 32);
        });
        __syncwarp();
        if (in_range) search.reached[!state.reached_side][word] = after[lane_index()];
    });
    arcs = inclusive_sum(arcs);
    if (lane_index() == WARP - 1 && arcs) adj_atomic_add(&out.block.arcs, arcs);
}

ADJ_DEVICE void collect(outbox &out) {
    uint32_t *const *reached = out.task.search.reached;
    for_each_word(out.task, [&](uint32_t word, bool in_range) {
        for_each_bit(word, in_range ? reached[0][word] ^ reached[1][word] : 0,
                     [&](uint32_t v, unsigned, bool valid) {
                         out.post(valid ? ADJ_TO_QUEUE : ADJ_NOTHING, v, 0);
                         out.make_room();
                     });
    });
}

template <class Rule, class Args> ADJ_DEVICE void walk_bitmap(const Args &args, outbox &out) {
    if (out.block.state.action == ADJ_PULL)
        pull<Rule>(args, out);
    else if (out.block.state.action == ADJ_PULL_HUBS)
        pull_hubs<Rule>(args, out);
    else
        collect(out);
}

} // namespace adj

#endif
