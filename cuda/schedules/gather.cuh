/* The gather schedule. A warp takes a chunk of arcs, four in a row for each lane, and a segmented
 * scan joins the lanes' totals. That finishes the rows that lie within a chunk; a last phase takes
 * those that cross chunks, and the empty ones. No atomics are used, so the order of combining is
 * fixed by the graph. */
#ifndef ADJ_SCHEDULES_GATHER_CUH
#define ADJ_SCHEDULES_GATHER_CUH

namespace adj {

template <class Rule>
ADJ_DEVICE typename Rule::Value &partial(const adj_task &task, uint64_t chunk, bool tail,
                                         uint32_t column) {
    return static_cast<typename Rule::Value *>(
        task.partials)[adj_partial_index(chunk, tail, task.columns, column)];
}

/* Each lane's value folded with those of the lanes below it in the same row. */
template <class Rule, class Value> ADJ_DEVICE Value scan_rows(Value value, unsigned ends) {
    unsigned lanes_before = lane_index() - (WARP - __clz(ends & lanes_below()));
#pragma unroll
    for (unsigned distance = 1; distance < WARP; distance *= 2) {
        Value below = from_below(value, distance);
        if (distance <= lanes_before) value = Rule::combine(below, value);
    }
    return value;
}

constexpr unsigned WARP_QUADS = WARP * QUAD; /* arcs */

/* The rows of a lane's four arcs. */
struct quad_rows {
    unsigned ends; /* a bit for each arc that is its row's last */
    uint32_t rank; /* of the first */

    ADJ_DEVICE uint32_t vertex(const adj_walk &walk, unsigned k) const {
        return __ldg(walk.rows +
                     least(rank + __popc(ends & ((1U << k) - 1)), walk.filled_rows - 1));
    }
};

/* Folds a chunk's values, which it is given 128 at a time. */
template <class Rule, class Args> struct chunk_folder {
    using Value = typename Rule::Value;
    const adj_task &task;
    const Args &args;
    uint64_t index;
    bool in_head;
    uint32_t word, word_rank; /* lane k has the chunk's word k of `row_ends` */
    Value carry;

    ADJ_DEVICE chunk_folder(const adj_task &launched, const Args &given, uint64_t chunk_index)
        : task(launched), args(given), index(chunk_index), carry(Rule::zero()) {
        constexpr unsigned WORDS = ADJ_CHUNK_ARCS / 32;
        chunk at(task, index);
        in_head = at.starts_mid_row(task);
        word = __ldg(task.walk.row_ends + index * WORDS + lane_index() % WORDS);
        word_rank = at.rank;
    }

    /* Apart from the constructor, so that other loads can start while that one's are in flight. */
    ADJ_DEVICE void count_rows() {
        word_rank += inclusive_sum(unsigned(__popc(word))) - __popc(word);
        prefetch(task.walk.rows + least(word_rank, task.walk.filled_rows - 1));
    }

    ADJ_DEVICE quad_rows rows_at(unsigned offset) const {
        unsigned item = offset + lane_index() * QUAD, bit = lane_index() * QUAD % 32;
        unsigned ends = from_lane(word, item / 32);
        return {ends >> bit & 15,
                from_lane(word_rank, item / 32) + __popc(ends & ((1U << bit) - 1))};
    }

    ADJ_DEVICE void fold(quad_rows rows, quad<Value> values) {
        unsigned ends = rows.ends, lanes_ending = __ballot_sync(ALL_LANES, ends);
        const uint32_t *row = task.walk.rows + rows.rank;
        uint32_t v = ends ? __ldg(row) : 0;
        if (lane_index() == 0) values[0] = Rule::combine(carry, values[0]);
#pragma unroll
        for (unsigned k = 1; k < QUAD; k++)
            if (!(ends >> (k - 1) & 1)) values[k] = Rule::combine(values[k - 1], values[k]);
        /* What a lane leaves open belongs to a new row if the lane ends one. */
        Value open = scan_rows<Rule>(ends >> (QUAD - 1) ? Rule::zero() : values[QUAD - 1],
                                     lanes_ending >> 1);
        carry = from_lane(open, WARP - 1);
        if (!lanes_ending) return;

        auto next_total = [&] {
            return ends & 3 ? ends & 1 ? values[0] : values[1] : ends & 4 ? values[2] : values[3];
        };
        Value before = from_below(open, 1), total = next_total();
        if (lane_index()) total = Rule::combine(before, total);
        if (ends && in_head && !(lanes_ending & lanes_below()))
            partial<Rule>(task, index, false, 0) = total;
        else if (ends)
            Rule::finish(task.graph, args, v, 0, total);
        in_head = false;
#pragma unroll 1
        while (ends &= ends - 1) Rule::finish(task.graph, args, __ldg(++row), 0, next_total());
    }

    ADJ_DEVICE void close() {
        if (lane_index() == 0) partial<Rule>(task, index, true, 0) = carry;
    }
};

template <class Rule, class Args>
ADJ_DEVICE void gather_chunk(const adj_task &task, const Args &args, uint64_t index) {
    using Value = typename Rule::Value;
    constexpr unsigned IN_FLIGHT = sizeof(Value) <= 8 ? 2 : 1;
    const uint64_t arcs = task.graph.arc_count;
    chunk_folder<Rule, Args> folder(task, args, index);
#pragma unroll 1
    for (unsigned offset = 0; offset < ADJ_CHUNK_ARCS; offset += IN_FLIGHT * WARP_QUADS) {
        const uint64_t first = index * ADJ_CHUNK_ARCS + offset + lane_index() * QUAD;
        quad<uint32_t> neighbors[IN_FLIGHT];
        quad_rows rows[IN_FLIGHT];
        quad<Value> values[IN_FLIGHT];
#pragma unroll
        for (unsigned j = 0; j < IN_FLIGHT; j++)
            neighbors[j] = read_quad(task.walk.neighbors, first + j * WARP_QUADS, arcs);
        with_weights(task, task.walk.weights, [&](auto stored) {
            decltype(read_quad(stored, 0)) weights[IN_FLIGHT];
#pragma unroll
            for (unsigned j = 0; j < IN_FLIGHT; j++)
                weights[j] = read_quad(stored, first + j * WARP_QUADS, arcs);
            if (!offset) folder.count_rows();
#pragma unroll
            for (unsigned j = 0; j < IN_FLIGHT; j++) {
                rows[j] = folder.rows_at(offset + j * WARP_QUADS);
#pragma unroll
                for (unsigned k = 0; k < QUAD; k++)
                    values[j][k] = Rule::map(
                        task.graph, args, rows[j].vertex(task.walk, k), neighbors[j][k],
                        adj_walk_position(task.walk, least(first + j * WARP_QUADS + k, arcs - 1)),
                        double(weights[j][k]), 0);
            }
        });
#pragma unroll
        for (unsigned j = 0; j < IN_FLIGHT; j++) folder.fold(rows[j], values[j]);
    }
    folder.close();
}

template <class Rule>
ADJ_DEVICE typename Rule::Value fold_tails(const adj_task &task, uint64_t begin, uint64_t end,
                                           unsigned stride, uint32_t column) {
    using Value = typename Rule::Value;
    constexpr unsigned IN_FLIGHT = sizeof(Value) <= 8 ? 8 : 4;
    Value total = Rule::zero();
#pragma unroll 1
    for (; begin < end; begin += IN_FLIGHT * stride) {
        Value tails[IN_FLIGHT];
#pragma unroll
        for (unsigned k = 0; k < IN_FLIGHT; k++)
            tails[k] = begin + k * stride < end
                           ? partial<Rule>(task, begin + k * stride, true, column)
                           : Rule::zero();
#pragma unroll
        for (unsigned k = 1; k < IN_FLIGHT; k++) tails[0] = Rule::combine(tails[0], tails[k]);
        total = Rule::combine(total, tails[0]);
    }
    return total;
}

/* A thread for each column of each chunk, then of each empty row. */
template <class Rule, class Args>
ADJ_DEVICE void finish_rows(const adj_task &task, const Args &args, uint32_t columns) {
    const adj_walk &walk = task.walk;
    uint64_t index = thread_index() / columns;
    uint32_t column = uint32_t(thread_index() - index * columns);
    bool is_chunk = index < walk.chunk_count;
    uint64_t origin = is_chunk ? adj_head_origin(walk, index) : index;

    /* The whole warp helps with a hub. */
    bool hub = index - origin > WARP;
    auto total = fold_tails<Rule>(task, hub ? index : origin, index, 1, column);
    for (unsigned hubs = __ballot_sync(ALL_LANES, hub); hubs; hubs &= hubs - 1) {
        unsigned owner = __ffs(hubs) - 1;
        auto tails = fold_warp<Rule>(fold_tails<Rule>(task, from_lane(origin, owner) + lane_index(),
                                                      from_lane(index, owner), WARP,
                                                      from_lane(column, owner)));
        if (lane_index() == owner) total = tails;
    }

    uint64_t rank = is_chunk ? walk.chunk_rows[index] : index - walk.chunk_count + walk.filled_rows;
    if (is_chunk ? origin == index : rank >= task.graph.vertex_count) return;
    if (is_chunk) total = Rule::combine(total, partial<Rule>(task, index, false, column));
    Rule::finish(task.graph, args, walk.rows[rank], column, total);
}

} // namespace adj

#endif
