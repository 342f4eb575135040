/* The gather schedule for many columns: a thread walks a chunk, or a slice of its rows, for one
 * column. Neighbouring threads read neighbouring columns of one row, and need no shuffles. */
#ifndef ADJ_SCHEDULES_GATHER_COLUMNS_CUH
#define ADJ_SCHEDULES_GATHER_COLUMNS_CUH

namespace adj {

ADJ_DEVICE double peek_weight(no_weights, uint64_t) { return 1; }
template <class T> ADJ_DEVICE double peek_weight(const T *weights, uint64_t arc) {
    return weights[arc];
}

/* Takes the rows that start in the chunk's arcs [from, to), and from 0 also its head. */
template <class Rule, class Args>
ADJ_DEVICE void gather_column(const adj_task &task, const Args &args, uint64_t index, unsigned from,
                              unsigned to, uint32_t column) {
    constexpr unsigned IN_FLIGHT = 8;
    using Value = typename Rule::Value;
    const adj_walk &walk = task.walk;
    chunk at(task, index);
    const uint32_t *words = walk.row_ends + at.first / 32;
    bool in_head = !from && at.starts_mid_row(task);
    unsigned offset = 0;
    if (from) {
        /* A slice is one word of `row_ends`. */
        unsigned starts = __ldg(words + from / 32) << 1 | __ldg(words + from / 32 - 1) >> 31;
        offset = from + __ffs(starts) - 1;
        if (!starts || offset >= at.size) return;
        for (unsigned word = 0; word < from / 32; word++) at.rank += __popc(__ldg(words + word));
        at.rank += offset > from;
    }
    Value total = Rule::zero();
#pragma unroll 1
    for (; offset < at.size; offset += IN_FLIGHT) {
        unsigned word = offset / 32, last_word = ADJ_CHUNK_ARCS / 32 - 1;
        unsigned ends = __funnelshift_r(__ldg(words + word),
                                        word < last_word ? __ldg(words + word + 1) : 0, offset);
        Value values[IN_FLIGHT];
        with_weights(task, walk.weights, [&](auto weights) {
#pragma unroll
            for (unsigned k = 0; k < IN_FLIGHT; k++) {
                unsigned valid = least(k, at.size - 1 - offset);
                uint64_t arc = at.first + offset + valid;
                uint32_t rank = at.rank + __popc(ends & ((1U << valid) - 1));
                values[k] =
                    Rule::map(task.graph, args, walk.rows[rank], __ldg(walk.neighbors + arc),
                              adj_walk_position(walk, arc), peek_weight(weights, arc), column);
            }
        });
#pragma unroll
        for (unsigned k = 0; k < IN_FLIGHT; k++) {
            if (offset + k < at.size) total = Rule::combine(total, values[k]);
            if (!(ends >> k & 1)) continue;
            if (in_head)
                partial<Rule>(task, index, false, column) = total;
            else
                Rule::finish(task.graph, args, __ldg(walk.rows + at.rank), column, total);
            if (offset + k + 1 >= to) return;
            total = Rule::zero(), in_head = false, at.rank++;
        }
    }
    partial<Rule>(task, index, true, column) = total;
}

template <class Rule, class Args>
ADJ_DEVICE void gather_columns(const adj_task &task, const Args &args) {
    if (task.phase == ADJ_FINISH_ROWS) return finish_rows<Rule>(task, args, task.columns);
    unsigned size = ADJ_CHUNK_ARCS / slices_of_chunk(task);
    uint64_t slice = thread_index() / task.columns, first = slice * size;
    unsigned from = first % ADJ_CHUNK_ARCS;
    if (first < task.graph.arc_count)
        gather_column<Rule>(task, args, first / ADJ_CHUNK_ARCS, from, from + size,
                            uint32_t(thread_index() - slice * task.columns));
}

} // namespace adj

#endif
