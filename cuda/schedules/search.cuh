/* The frontier and traversal schedule. One kernel runs all the steps of a search, and every block
 * works out the next step for itself from the same tally. */
#ifndef ADJ_SCHEDULES_SEARCH_CUH
#define ADJ_SCHEDULES_SEARCH_CUH

namespace adj {

/* A lane's N vertices, those that are `active`. Deciding all before posting any lets their
 * atomics overlap. */
template <class Rule, unsigned N, class Args>
ADJ_DEVICE void activate(const Args &args, outbox &out, const uint32_t (&v)[N],
                         const bool (&active)[N], uint32_t depth) {
    const adj_search &search = out.task.search;
    const adj_search_state &state = out.block.state;
    adj_fate fate[N];
    double priority[N];
#pragma unroll
    for (unsigned k = 0; k < N; k++)
        priority[k] = active[k] ? Rule::priority(out.task.graph, args, v[k]) : 0;
    if constexpr (Rule::ONCE) {
#pragma unroll
        for (unsigned k = 0; k < N; k++)
            fate[k] = active[k] && adj_claim(search.reached[state.reached_side], v[k])
                          ? ADJ_TO_QUEUE
                          : ADJ_NOTHING;
    } else {
        uint32_t step = state.step, waited[N], queued[N];
#pragma unroll
        for (unsigned k = 0; k < N; k++)
            waited[k] =
                adj_try_wait(&search, v[k], active[k], Rule::WAITS && priority[k] > state.limit);
#pragma unroll
        for (unsigned k = 0; k < N; k++)
            queued[k] = !out.stamps_late           ? adj_try_queue(&search, v[k], step, waited[k])
                        : waited[k] == ADJ_WAITING ? step + 1
                                                   : 0;
#pragma unroll
        for (unsigned k = 0; k < N; k++) fate[k] = adj_fate_of(step, waited[k], queued[k]);
    }
#pragma unroll
    for (unsigned k = 0; k < N; k++) {
        if (fate[k] == ADJ_TO_QUEUE) Rule::reach(args, v[k], depth);
        out.post(fate[k], v[k], priority[k]);
    }
    out.make_room();
}

/* Visits N times 32 of the warp's arcs, from `first` on. */
template <class Rule, unsigned N, class Args>
ADJ_DEVICE void visit_arcs(const Args &args, outbox &out, adj_piece piece, spread arcs,
                           unsigned first) {
    const adj_task &task = out.task;
    const adj_search_state &state = out.block.state;
    uint32_t u[N], v[N];
    uint64_t arc[N];
    double weight[N], priority[N];
    bool active[N];
#pragma unroll
    for (unsigned k = 0; k < N; k++) {
        unsigned item = first + k * WARP + lane_index();
        active[k] = item < arcs.total;
        item = least(item, arcs.total - 1);
        unsigned owner = arcs.owner(item);
        u[k] = from_lane(piece.vertex, owner);
        arc[k] = from_lane(piece.begin - arcs.start, owner) + item;
        v[k] = read_once(task.walk.neighbors + arc[k]);
    }
    with_weights(task, task.walk.weights, [&](auto weights) {
#pragma unroll
        for (unsigned k = 0; k < N; k++) weight[k] = read_weight(weights, arc[k]);
    });
    /* So few arcs are bound by latency, and the next thing needed is their targets' rows. */
    uint64_t next_row = N == 1 ? __ldg(task.walk.offsets + v[0]) : 0;
#pragma unroll
    for (unsigned k = 0; k < N; k++) priority[k] = Rule::priority(task.graph, args, v[k]);
    if (Rule::ONCE) {
#pragma unroll
        for (unsigned k = 0; k < N; k++)
            active[k] &= !(task.search.reached[state.reached_side][v[k] / 32] >> v[k] % 32 & 1);
    }
#pragma unroll
    for (unsigned k = 0; k < N; k++)
        active[k] =
            active[k] && Rule::visit(task.graph, args, state.round, state.limit, priority[k], u[k],
                                     v[k], adj_walk_position(task.walk, arc[k]), weight[k]);
    if (N == 1 && active[0]) {
        prefetch(task.walk.neighbors + next_row);
        if (!Rule::ONCE && task.walk.weights)
            prefetch(static_cast<const float *>(task.walk.weights) +
                     (next_row << task.graph.double_weights));
    }
    activate<Rule>(args, out, v, active, state.round + 1);
}

/* Users' kernels never do, and compile sooner for knowing it. */
#ifdef __CUDACC_RTC__
constexpr bool MAY_RUN_ON = false;
#else
constexpr bool MAY_RUN_ON = true;
#endif

/* Gives each lane one of the vertices that the warp was about to queue, if they are few and their
 * rows short. They are left unstamped, so whoever activates one next will visit it again. */
ADJ_DEVICE bool take_back(outbox &out, adj_piece &piece, spread &arcs) {
    if (!out.queued || out.queued > WARP) return false;
    __syncwarp(); /* also lets each lane see what the others' visits wrote */
    bool mine = lane_index() < out.queued;
    uint32_t v = out.block.outbox()[mine ? lane_index() : 0];
    uint64_t begin = __ldg(out.task.walk.offsets + v),
             end = __ldg(out.task.walk.offsets + v + mine);
    piece = {begin, v, unsigned(least<uint64_t>(end - begin, BATCH + 1))};
    arcs = spread(piece.count);
    if (arcs.total > BATCH) return false;
    /* One that was waiting must not come round again at the next split. */
    if (mine) adj_atomic_cas(out.task.search.stamps + v, ADJ_WAITING, out.block.state.step);
    if (lane_index() == 0) atomicAdd(&out.block.extra, arcs.total);
    out.queued = 0;
    return true;
}

template <class Rule, class Args> ADJ_DEVICE void push(const Args &args, outbox &out) {
    /* What a warp does pass on waits for the slowest, so it runs on only so far. */
    constexpr unsigned THIN_ARCS = 2 * WARP, MOST_HOPS = 32;
    const adj_search_state &state = out.block.state;
    const adj_piece *queue = out.task.search.queues[state.queue_side];
    out.stamps_late = MAY_RUN_ON && Rule::WAITS && out.task.search.runs_on &&
                      state.arcs <= THIN_ARCS * resident_warps();
    unsigned group =
        pieces_per_warp(state.pieces, __fdividef(float(state.pieces), float(state.arcs)));
    for (uint64_t at = resident_warp() * group; at < state.pieces; at += resident_warps() * group) {
        adj_piece piece = {};
        if (lane_index() < group && at + lane_index() < state.pieces)
            piece = queue[at + lane_index()];
        unsigned hops = 0;
        spread arcs(piece.count);
        do {
            unsigned first = 0;
            for (; first + WARP < arcs.total; first += STEPS * WARP)
                visit_arcs<Rule, STEPS>(args, out, piece, arcs, first);
            if (first < arcs.total) visit_arcs<Rule, 1>(args, out, piece, arcs, first);
        } while (out.stamps_late && ++hops < MOST_HOPS && take_back(out, piece, arcs));
    }
}

template <class Rule, class Args> ADJ_DEVICE void start(const Args &args, outbox &out) {
    const adj_task &task = out.task;
    for (uint64_t at = resident_warp() * WARP; at < task.count; at += resident_warps() * WARP) {
        uint64_t i = least(at + lane_index(), task.count - 1);
        uint32_t v[] = {task.search.sources ? task.search.sources[i] : uint32_t(i)};
        bool active[] = {i == at + lane_index() && (!task.search.starts || task.search.starts[i])};
        activate<Rule>(args, out, v, active, 0);
    }
}

template <class Rule, class Args> ADJ_DEVICE void split(const Args &args, outbox &out) {
    const adj_search &search = out.task.search;
    const adj_search_state &state = out.block.state;
    /* Reading all vertices in order beats reading many out of order, and sorts the list too. */
    const uint32_t n = out.task.graph.vertex_count;
    const bool all = state.waiting > n / 4;
    const uint64_t count = all ? n : state.waiting;
    for (uint64_t at = resident_warp() * BATCH; at < count; at += resident_warps() * BATCH) {
        uint32_t v[STEPS];
        double priority[STEPS];
        adj_fate fate[STEPS];
#pragma unroll
        for (unsigned k = 0; k < STEPS; k++) {
            v[k] = uint32_t(least(at + k * WARP + lane_index(), count - 1));
            if (!all) v[k] = search.waiting[state.waiting_side][v[k]];
        }
#pragma unroll
        for (unsigned k = 0; k < STEPS; k++)
            priority[k] = all && search.stamps[v[k]] != ADJ_WAITING
                              ? 0
                              : Rule::priority(out.task.graph, args, v[k]);
#pragma unroll
        for (unsigned k = 0; k < STEPS; k++)
            fate[k] = adj_reconsider(search.stamps + v[k], state.action, priority[k] > state.limit);
#pragma unroll
        for (unsigned k = 0; k < STEPS; k++) {
            if (at + k * WARP + lane_index() >= count) fate[k] = ADJ_NOTHING;
            if (fate[k] == ADJ_TO_QUEUE) search.stamps[v[k]] = state.step + 1;
            out.post(fate[k], v[k], priority[k]);
        }
        out.make_room();
    }
}

/* Thread 0 of each block ends the step. */
ADJ_DEVICE void end_step(const adj_task &task, search_block &block) {
    adj_search_control &control = *task.search.control;
    adj_search_state state = block.state;
    adj_tally &tally = tally_of(task, block);
    if (block.arcs) adj_atomic_add(&tally.arcs, block.arcs);
    if (block.least) adj_atomic_max(&tally.least, block.least);
    if (block.extra) adj_atomic_add(&tally.extra, uint64_t(block.extra));
    block.arcs = block.least = block.extra = 0;
    if (blockIdx.x == 0) control.tallies[(state.step + 1) % 3] = {};
    arrive(&control.arrivals);
    await_other_blocks(&control.arrivals, state.step + 1);
    adj_advance(&task.search, task.graph.vertex_count, &state, tally);
    block.state = state;
}

template <class Rule, class Args> ADJ_DEVICE void search(const adj_task &task, const Args &args) {
    __shared__ search_block block;
    if (threadIdx.x == 0)
        block.state = task.search.state, block.arcs = block.least = block.extra = 0;
    __syncthreads();
    while (block.state.action != ADJ_DONE && block.state.step != task.search.pause_step) {
        outbox out = {task, block};
        if (block.state.action == ADJ_PUSH)
            push<Rule>(args, out);
        else if (block.state.action == ADJ_START)
            start<Rule>(args, out);
        else if constexpr (Rule::WAITS)
            split<Rule>(args, out);
        else if constexpr (Rule::ONCE)
            walk_bitmap<Rule>(args, out);
        out.close();
        __syncthreads();
        if (threadIdx.x == 0) end_step(task, block);
        __syncthreads();
    }
    if (blockIdx.x == 0 && threadIdx.x == 0) *task.search.outcome = block.state;
}

} // namespace adj

#endif
