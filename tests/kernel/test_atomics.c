/* Every atomic on every type, with all threads on one cell. A row has an operand for each thread,
 * which the thread replaces by what the call returned, and then the cell. */
#include "support/support.h"

#include <adjacent/kernel.h>

ADJ_SHARED(
    enum { THREADS = 50021, CELL = THREADS, ROW = THREADS + 1, CAS_EXPECTED = 7 };
    enum { LOAD, ADD, MIN, MAX, EXCHANGE, CAS, OR, AND, OPERATIONS };
);

#define APPLY(atomic, rows, row) \
    (rows)[(row) * ROW + i] = atomic(&(rows)[(row) * ROW + CELL], (rows)[(row) * ROW + i])
#define ON_ANY(rows)                                                      \
    (rows)[LOAD * ROW + i] = adj_atomic_load(&(rows)[LOAD * ROW + CELL]); \
    APPLY(adj_atomic_add, rows, ADD);                                     \
    APPLY(adj_atomic_min, rows, MIN);                                     \
    APPLY(adj_atomic_max, rows, MAX);                                     \
    APPLY(adj_atomic_exchange, rows, EXCHANGE);                           \
    (rows)[CAS * ROW + i] =                                               \
        adj_atomic_cas(&(rows)[CAS * ROW + CELL], CAS_EXPECTED, (rows)[CAS * ROW + i])
#define ON_INTEGERS(rows)           \
    ON_ANY(rows);                   \
    APPLY(adj_atomic_or, rows, OR); \
    APPLY(adj_atomic_and, rows, AND)

ADJ_ELEMENT_KERNEL(contend,
                   (int32_t *int32s; uint32_t *uint32s; int64_t *int64s; uint64_t *uint64s;
                    float *floats; double *doubles;), {
    ON_INTEGERS(args.int32s);
    ON_INTEGERS(args.uint32s);
    ON_INTEGERS(args.int64s);
    ON_INTEGERS(args.uint64s);
    ON_ANY(args.floats);
    ON_ANY(args.doubles);
});

/* Rungs 0 to THREADS of a ladder across the point where the type's top bit changes. */
static const struct {
    adj_number middle, step;
} ladders[] = {
    [ADJ_INT32] = {0, 3},           [ADJ_UINT32] = {0x1p31L, 3},
    [ADJ_INT64] = {0, 0x1p32L + 3}, [ADJ_UINT64] = {0x1p63L, 0x1p32L + 3},
    [ADJ_FLOAT] = {0, 0.75L},       [ADJ_DOUBLE] = {0, 0x1p30L + 0.75L},
};

static adj_number rung(adj_type type, int64_t k) {
    const int64_t half = THREADS / 2;
    return ladders[type].middle + (adj_number)(k - half) * ladders[type].step;
}

/* Each of 1 to THREADS - 1 at least once, out of order. */
static int64_t shuffled(uint64_t i) { return (int64_t)((i * 7919 + 11) % (THREADS - 1)) + 1; }

static void set_bits(adj_type type, void *rows, uint64_t at, uint64_t bits) {
    if (adj_type_size(type) == sizeof(uint32_t))
        ((uint32_t *)rows)[at] = (uint32_t)bits;
    else
        ((uint64_t *)rows)[at] = bits;
}

static uint64_t get_bits(adj_type type, const void *rows, uint64_t at) {
    return adj_type_size(type) == sizeof(uint32_t) ? ((const uint32_t *)rows)[at]
                                                   : ((const uint64_t *)rows)[at];
}

/* Any bit of the type but the lowest. */
static uint64_t bit_of(adj_type type, uint64_t i) {
    return 2ULL << i % (8 * adj_type_size(type) - 1);
}

static adj_array *make_rows(adj_context *context, adj_type type) {
    void *rows = allocate(OPERATIONS * ROW, adj_type_size(type));
    for (uint64_t i = 0; i < ROW; i++) {
        bool cell = i == CELL;
        set_value(type, rows, LOAD * ROW + i, cell ? rung(type, 0) : 0);
        set_value(type, rows, ADD * ROW + i, cell ? rung(type, 0) : ladders[type].step);
        set_value(type, rows, MIN * ROW + i, rung(type, cell ? THREADS : shuffled(i)));
        set_value(type, rows, MAX * ROW + i, rung(type, cell ? 0 : shuffled(i)));
        set_value(type, rows, EXCHANGE * ROW + i, rung(type, (int64_t)i));
        set_value(type, rows, CAS * ROW + i, cell ? CAS_EXPECTED : rung(type, (int64_t)i));
        set_bits(type, rows, OR * ROW + i, cell ? 0 : bit_of(type, i));
        set_bits(type, rows, AND * ROW + i, cell ? UINT64_MAX : ~bit_of(type, i));
    }
    adj_array *array = to_device(context, type, OPERATIONS * ROW, rows);
    free(rows);
    return array;
}

/* If no update is lost, the returned values and the cell's last one are all the rungs. */
static void check_each_rung_once(adj_type type, const void *rows, int row) {
    bool *seen = allocate(ROW, sizeof *seen);
    for (uint64_t i = 0; i < ROW; i++) {
        adj_number value = get_value(type, rows, row * ROW + i),
                   k = (value - rung(type, 0)) / ladders[type].step;
        CHECK(k >= 0 && k < ROW && rung(type, (int64_t)k) == value && !seen[(int64_t)k],
              "row %d, thread %" PRIu64 ": %Lg", row, i, value);
        seen[(int64_t)k] = true;
    }
    free(seen);
}

/* Returns the one thread that saw the cell's first value. */
static uint64_t check_ends(adj_type type, const void *rows, int row, adj_number first,
                           adj_number last) {
    uint64_t winner = 0, winners = 0;
    for (uint64_t i = 0; i < THREADS; i++)
        if (get_value(type, rows, row * ROW + i) == first) winner = i, winners++;
    CHECK(winners == 1, "row %d: %" PRIu64 " threads came first", row, winners);
    adj_number cell = get_value(type, rows, row * ROW + CELL);
    CHECK(cell == last, "row %d ends as %Lg, not %Lg", row, cell, last);
    return winner;
}

/* Exactly one thread is the first to flip each bit. */
static void check_bits(adj_type type, const void *rows, int row, uint64_t invert) {
    uint64_t bits = 8 * adj_type_size(type), all = UINT64_MAX >> (64 - bits), flips = 0;
    for (uint64_t i = 0; i < THREADS; i++)
        flips += !((get_bits(type, rows, row * ROW + i) ^ invert) & bit_of(type, i));
    CHECK_EQUAL(flips, bits - 1);
    CHECK_EQUAL((get_bits(type, rows, row * ROW + CELL) ^ invert) & all, all - 1);
}

static void check_rows(adj_type type, const void *rows) {
    check_each_rung_once(type, rows, ADD);
    check_each_rung_once(type, rows, EXCHANGE);
    check_ends(type, rows, ADD, rung(type, 0), rung(type, THREADS));
    check_ends(type, rows, MIN, rung(type, THREADS), rung(type, 1));
    check_ends(type, rows, MAX, rung(type, 0), rung(type, THREADS - 1));

    adj_number swapped_in = get_value(type, rows, CAS * ROW + CELL);
    uint64_t winner = check_ends(type, rows, CAS, CAS_EXPECTED, swapped_in);
    CHECK(swapped_in == rung(type, (int64_t)winner), "the cell is not the winner's operand");
    for (uint64_t i = 0; i < THREADS; i++) {
        CHECK(i == winner || get_value(type, rows, CAS * ROW + i) == swapped_in,
              "a loser saw another value");
        CHECK(get_value(type, rows, LOAD * ROW + i) == rung(type, 0), "a load saw another value");
    }
    if (type == ADJ_FLOAT || type == ADJ_DOUBLE) return;
    check_bits(type, rows, OR, 0);
    check_bits(type, rows, AND, UINT64_MAX);
}

Test(atomics, lose_no_update_and_return_the_value_before_on_every_type) {
    EACH_BACKEND(context) {
        adj_array *arrays[ADJ_DOUBLE + 1];
        void *data[ADJ_DOUBLE + 1];
        EACH_TYPE(type) data[type] = adj_array_data(arrays[type] = make_rows(context, type));
        CHECK_OK(ADJ_RUN_ELEMENTS(context, THREADS, contend, .int32s = data[ADJ_INT32],
                                  .uint32s = data[ADJ_UINT32], .int64s = data[ADJ_INT64],
                                  .uint64s = data[ADJ_UINT64], .floats = data[ADJ_FLOAT],
                                  .doubles = data[ADJ_DOUBLE]));
        EACH_TYPE(type) {
            name_case("%s", adj_type_name(type));
            void *rows = take_values(arrays[type], type, OPERATIONS * ROW, 1);
            check_rows(type, rows);
            free(rows);
        }
    }
}
