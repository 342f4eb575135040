/* The sweep schedule. A warp lays some pieces of a level end to end, scans their arcs' values 128
 * at a step, and each lane collects its own piece's total. */
#ifndef ADJ_SCHEDULES_SWEEP_CUH
#define ADJ_SCHEDULES_SWEEP_CUH

namespace adj {

/* Folds the warp's 32 quads from `first` on into each lane's total. */
template <class Rule, class Args, class Value>
ADJ_DEVICE void fold_quads(const adj_task &task, const Args &args, uint32_t level, uint32_t vertex,
                           const quad_spread &quads, unsigned first, Value &total) {
    quad_spread::item item = quads.take(first);
    quad<uint32_t> u = read_quad(task.walk.neighbors, item.first, task.graph.arc_count);
    uint32_t v = from_lane(vertex, item.owner);
    bool wanted[QUAD];
#pragma unroll
    for (unsigned k = 0; k < QUAD; k++)
        wanted[k] = item.has(k) && adj_is_in_level(&task.sweep, u[k], level - task.sweep.direction);
    Value values[QUAD];
#pragma unroll
    for (unsigned k = 0; k < QUAD; k++)
        values[k] = wanted[k] ? Rule::map(task.graph, args, v, u[k], item.first + k,
                                          adj_walk_weight(&task, item.first + k), level)
                              : Rule::zero();
    Value own =
        Rule::combine(Rule::combine(values[0], values[1]), Rule::combine(values[2], values[3]));
    unsigned ends = __ballot_sync(ALL_LANES, item.place + QUAD >= item.count);
    unsigned end = least(quads.end, first + WARP);
    Value part = from_lane(scan_rows<Rule>(own, ends), (end - 1) % WARP);
    if (first < end && quads.start < end) total = Rule::combine(total, part);
}

/* A warp's way through one level's pieces, a group at a time. */
struct level_walk {
    uint64_t at, end;
    unsigned group;
    adj_piece piece; /* this lane's, or an empty one */

    ADJ_DEVICE level_walk(const adj_task &task, uint32_t level) {
        const adj_sweep &plan = task.sweep;
        uint64_t begin = __ldg(plan.level_starts + level);
        end = __ldg(plan.level_starts + level + 1);
        group = pieces_per_warp(end - begin,
                                float(task.graph.vertex_count) / float(task.graph.arc_count + 1));
        at = begin + resident_warp() * group;
        read(task);
        /* The next level's pieces are about this far on. */
        uint64_t ahead = at + lane_index() + (end - begin) * plan.direction;
        if (is_mine() && ahead < task.graph.vertex_count) prefetch(plan.pieces + ahead);
    }

    ADJ_DEVICE bool is_mine() const { return lane_index() < group && at + lane_index() < end; }

    ADJ_DEVICE void read(const adj_task &task) {
        piece = {};
        if (!is_mine()) return;
        piece = task.sweep.pieces[at + lane_index()];
        prefetch(task.walk.neighbors + piece.begin);
    }
};

template <class Rule, class Args> ADJ_DEVICE void sweep(const adj_task &task, const Args &args) {
    const adj_sweep &plan = task.sweep;
    for (uint32_t step = 0; step < task.count; step++) {
        uint32_t level = plan.first_level + step * plan.direction;
        /* The pieces do not depend on the level before, so they are read while the blocks meet. The
         * last warp is the least likely to have any. */
        __syncthreads();
        if (step && threadIdx.x == RESIDENT_THREADS - 1) arrive(plan.barrier);
        level_walk walk(task, level);
        if (threadIdx.x == RESIDENT_THREADS - 1) await_other_blocks(plan.barrier, step);
        __syncthreads();
        for (; walk.at < walk.end; walk.at += resident_warps() * walk.group, walk.read(task)) {
            quad_spread quads(walk.piece.begin, walk.piece.count & ~ADJ_PART_OF_ROW);
            auto total = Rule::zero();
#pragma unroll 1
            for (unsigned first = 0; first < quads.total; first += WARP)
                fold_quads<Rule>(task, args, level, walk.piece.vertex, quads, first, total);
            if (walk.is_mine())
                Rule::deliver(&task, args, walk.at + lane_index(), walk.piece, level, total);
        }
    }
}

} // namespace adj

#define ADJ_SWEEP_ENTRY_(name)                            \
    ADJ_FOLD_RULE_(name, ADJ_RULE_MEMBER_(name, deliver)) \
    ADJ_ENTRY_(name, ADJ_RESIDENT_, adj::sweep<name##_rule>(adj_t, adj_args))

#endif
