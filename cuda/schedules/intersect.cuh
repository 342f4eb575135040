/* The intersect schedule. A block takes a chunk of arcs, with one table in shared memory for all
 * the rows that the chunk touches. Each thread finds the lists to try for two of the arcs, and a
 * warp reads its lists laid end to end.
 *
 * Most of the work is in the rows of the last few vertices, whose higher neighbours are fewer
 * still. There the table is a bitmap, which tells at one look whether it has an arc. */
#ifndef ADJ_SCHEDULES_INTERSECT_CUH
#define ADJ_SCHEDULES_INTERSECT_CUH

namespace adj {

/* An arc's place is its index in the chunk, or from ADJ_CHUNK_ARCS on in the overhang. */
struct arc_table {
    alignas(16) uint32_t words[ADJ_TABLE_SLOTS];
    uint16_t places[ADJ_TABLE_SLOTS];
    uint64_t overhang_begin, overhang_end; /* the last row's higher arcs beyond the chunk */
    unsigned long long found;
};

/* An arc from v down to u. */
struct wedges {
    uint32_t u, v;
    uint16_t place, row_end; /* v's higher arcs have the places between these two */
};

/* The table's words are neighbours. */
struct hashed_arcs {
    arc_table &table;

    /* Rows that share a neighbour would otherwise crowd one slot. */
    static ADJ_DEVICE uint32_t slot_of(uint32_t v, uint32_t w) {
        return adj_table_slot(w + v * 0x61c88647U, ADJ_TABLE_BITS);
    }

    ADJ_DEVICE void insert(uint32_t v, uint32_t w, unsigned place) const {
        uint32_t slot = slot_of(v, w);
        while (atomicCAS(table.words + slot, 0, w)) slot = (slot + 1) % ADJ_TABLE_SLOTS;
        table.places[slot] = uint16_t(place);
    }

    ADJ_DEVICE void complete(uint32_t, uint32_t, unsigned) const {}

    ADJ_DEVICE bool find(wedges own, uint32_t w, unsigned &place) const {
        for (uint32_t slot = slot_of(own.v, w), key; (key = table.words[slot]) != 0;
             slot = (slot + 1) % ADJ_TABLE_SLOTS) {
            if (key != w) continue;
            place = table.places[slot];
            if (place > own.place && place < own.row_end) return true;
        }
        return false;
    }
};

/* The words are a matrix of bits for the vertices from `first` on, and each has the place of its
 * first arc. */
struct marked_arcs {
    arc_table &table;
    uint32_t first, row_words;

    ADJ_DEVICE uint32_t word_of(uint32_t v, uint32_t w) const {
        return (v - first) * row_words + (w / 32 - first / 32);
    }

    ADJ_DEVICE unsigned arcs_before(uint32_t word, uint32_t w) const {
        return __popc(table.words[word] & ((1U << w % 32) - 1));
    }

    ADJ_DEVICE void insert(uint32_t v, uint32_t w, unsigned) const {
        atomicOr(table.words + word_of(v, w), 1U << w % 32);
    }

    ADJ_DEVICE void complete(uint32_t v, uint32_t w, unsigned place) const {
        if (!arcs_before(word_of(v, w), w)) table.places[word_of(v, w)] = uint16_t(place);
    }

    ADJ_DEVICE bool find(wedges own, uint32_t w, unsigned &place) const {
        uint32_t word = word_of(own.v, w);
        place = table.places[word] + arcs_before(word, w);
        return table.words[word] >> w % 32 & 1;
    }
};

constexpr unsigned ARCS_A_THREAD = ADJ_CHUNK_ARCS / BLOCK_THREADS;

/* A thread's arcs of the chunk, and for each that leads down, the end of u's row, with all
 * that is above v. */
struct thread_wedges {
    wedges arcs[ARCS_A_THREAD];
    uint64_t begin[ARCS_A_THREAD];
    unsigned count[ARCS_A_THREAD];
};

/* At each place: what an arc up owes its target, or v's share << 16 | u's for an arc down. */
ADJ_DEVICE uint32_t *dues() {
    __shared__ uint32_t held[ADJ_TABLE_KEYS];
    return held;
}

/* Returns the triangles that this thread met. */
template <class Arcs, class Body>
ADJ_DEVICE uint64_t close_wedges(const adj_graph_view &g, Arcs higher, chunk at, uint32_t last_row,
                                 const thread_wedges &own, uint64_t *credits, Body body) {
    constexpr unsigned OVERHANG_KEYS = ADJ_TABLE_KEYS - ADJ_CHUNK_ARCS;
    arc_table &table = higher.table;
    uint64_t found = 0, overhang_first = table.overhang_begin;
    auto for_each_higher = [&](auto use) {
#pragma unroll
        for (const wedges &arc : own.arcs)
            if (arc.u > arc.v && overhang_first == table.overhang_begin)
                use(arc.v, arc.u, arc.place);
        unsigned size =
            unsigned(least<uint64_t>(table.overhang_end - overhang_first, OVERHANG_KEYS));
        for (unsigned i = threadIdx.x; i < size; i += BLOCK_THREADS)
            use(last_row, __ldg(g.neighbors + overhang_first + i), ADJ_CHUNK_ARCS + i);
        __syncthreads();
    };
    do {
        for (unsigned i = threadIdx.x; i < ADJ_TABLE_SLOTS / 4; i += BLOCK_THREADS)
            reinterpret_cast<uint4 *>(table.words)[i] = {};
        for (unsigned i = threadIdx.x; credits && i < ADJ_TABLE_KEYS; i += BLOCK_THREADS)
            dues()[i] = 0;
        __syncthreads();
        for_each_higher([&](auto... arc) { higher.insert(arc...); });
        for_each_higher([&](auto... arc) { higher.complete(arc...); });
#pragma unroll
        for (unsigned j = 0; j < ARCS_A_THREAD; j++) {
            quad_spread lists(own.begin[j], own.count[j]);
#pragma unroll 1
            for (unsigned first = 0; first < lists.total; first += WARP) {
                quad_spread::item item = lists.take(first);
                quad<uint32_t> w = read_quad(g.neighbors, item.first, g.arc_count);
                wedges arc = from_lane(own.arcs[j], item.owner);
                uint32_t down = 0;
#pragma unroll
                for (unsigned k = 0, place; k < QUAD; k++) {
                    if (!item.has(k) || w[k] <= arc.v || !higher.find(arc, w[k], place)) continue;
                    found++;
                    if (!credits) continue;
                    adj_shares due =
                        body(at.first + arc.place, item.first + k,
                             place < ADJ_CHUNK_ARCS ? at.first + place
                                                    : overhang_first + place - ADJ_CHUNK_ARCS);
                    atomicAdd(dues() + place, due.w);
                    down += due.v << 16 | due.u;
                }
                if (down) atomicAdd(dues() + arc.place, down);
            }
        }
        __syncthreads();
        if (credits) {
#pragma unroll
            for (const wedges &arc : own.arcs) {
                uint32_t down = arc.u < arc.v ? dues()[arc.place] : 0;
                adj_pay(credits, arc.u, down & 0xffff), adj_pay(credits, arc.v, down >> 16);
            }
            for_each_higher(
                [&](uint32_t, uint32_t w, unsigned place) { adj_pay(credits, w, dues()[place]); });
        }
        overhang_first += OVERHANG_KEYS;
    } while (overhang_first < table.overhang_end);
    return found;
}

template <class Body>
ADJ_DEVICE void intersect(const adj_task &task, uint64_t *credits, Body body) {
    __shared__ arc_table table;
    const adj_graph_view &g = task.graph;
    chunk at(task, blockIdx.x);
    if (threadIdx.x == 0) table.found = 0;

    /* Lane k counts the rows that end before word k of the chunk. */
    unsigned ends = lane_index() < ADJ_CHUNK_ARCS / WARP
                        ? __ldg(task.walk.row_ends + at.first / WARP + lane_index())
                        : 0;
    spread rows(__popc(ends));
    thread_wedges own = {};
#pragma unroll
    for (unsigned k = 0; k < ARCS_A_THREAD; k++) {
        unsigned place = k * BLOCK_THREADS + threadIdx.x, word = place / WARP;
        uint32_t rank =
            at.rank + from_lane(rows.start, word) + __popc(from_lane(ends, word) & lanes_below());
        if (place >= at.size) continue;
        uint32_t v = __ldg(task.walk.rows + rank), u = __ldg(g.neighbors + at.first + place);
        uint64_t row_end = __ldg(g.offsets + v + 1), chunk_end = at.first + at.size;
        own.arcs[k] = {u, v, uint16_t(place),
                       uint16_t(row_end > chunk_end ? ADJ_TABLE_KEYS : row_end - at.first)};
        if (place + 1 == at.size) {
            table.overhang_begin = adj_first_above(g.neighbors, chunk_end, row_end, v);
            table.overhang_end = row_end;
        }
        if (u > v || __ldg(g.neighbors + row_end - 1) < v) continue;
        own.begin[k] = __ldg(g.offsets + u);
        own.count[k] = unsigned(__ldg(g.offsets + u + 1) - own.begin[k]);
    }
    /* Binary searches side by side, which stop where reading on is as quick. */
    constexpr unsigned FEW_ARCS = 16;
    static_assert(ARCS_A_THREAD == 2, "the tests below name each arc");
    for (unsigned unsure[] = {own.count[0], own.count[1]}; max(unsure[0], unsure[1]) > FEW_ARCS;) {
        uint32_t middle[ARCS_A_THREAD];
#pragma unroll
        for (unsigned k = 0; k < ARCS_A_THREAD; k++)
            middle[k] = unsure[k] ? __ldg(g.neighbors + own.begin[k] + unsure[k] / 2) : UINT32_MAX;
#pragma unroll
        for (unsigned k = 0; k < ARCS_A_THREAD; k++) {
            unsigned passed = middle[k] <= own.arcs[k].v ? unsure[k] / 2 + 1 : 0;
            own.begin[k] += passed, own.count[k] -= passed;
            unsure[k] = passed ? unsure[k] - passed : unsure[k] / 2;
        }
    }
    if (!__syncthreads_or(own.count[0] | own.count[1])) return;

    uint32_t last_row =
        __ldg(task.walk.rows + at.rank + rows.total - (table.overhang_end == at.first + at.size));
    uint32_t first_row = __ldg(task.walk.rows + at.rank);
    marked_arcs marked = {table, first_row, (g.vertex_count - 1) / 32 - first_row / 32 + 1};
    unsigned long long found =
        inclusive_sum(uint64_t(last_row - first_row + 1) * marked.row_words <= ADJ_TABLE_SLOTS
                          ? close_wedges(g, marked, at, last_row, own, credits, body)
                          : close_wedges(g, hashed_arcs{table}, at, last_row, own, credits, body));
    if (lane_index() == WARP - 1 && found) atomicAdd(&table.found, found);
    __syncthreads();
    if (threadIdx.x == 0 && table.found)
        atomicAdd(static_cast<unsigned long long *>(task.result), table.found);
}

} // namespace adj

/* Blocks a multiprocessor: on an H100, six beat four and eight. Turing has room for four. */
#if __CUDA_ARCH__ < 800
#define ADJ_INTERSECT_BLOCKS_ 4
#else
#define ADJ_INTERSECT_BLOCKS_ 6
#endif

#define ADJ_INTERSECT_ENTRY_(name)                                \
    ADJ_ENTRY_(name, (adj::BLOCK_THREADS, ADJ_INTERSECT_BLOCKS_), \
               adj::intersect(adj_t, name##_credits(adj_args),    \
                              [&](auto... arcs) { return name##_body(adj_args, arcs...); }))

#endif
