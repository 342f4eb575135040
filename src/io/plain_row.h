/* The CPU's shortcut through the commonest row: two plain numbers, perhaps a weight, and single
 * delimiters. It gives what adj_read_edge_row() would, or declines. A loop over a number's digits
 * ends in a mispredicted branch, so they are read eight at a time. */
#ifndef ADJ_IO_PLAIN_ROW_H
#define ADJ_IO_PLAIN_ROW_H

#include "io/edge_row.h"
#include "io/lines.h"

#include <string.h>

/* How far from a row's start the shortcut may read, whether or not the row is that long. */
constexpr int ADJ_PLAIN_REACH = 64;

static inline bool adj_has_plain_rows(adj_edge_layout layout) {
    bool weighted = layout.weight != ADJ_NO_COLUMN;
    return layout.ids != ADJ_IDS_NAMES && !layout.tag && layout.source == 0 && layout.target == 1 &&
           layout.columns == 2U + weighted && (!weighted || layout.weight == 2);
}

typedef struct adj_digit_run {
    uint64_t value;
    uint64_t width; /* stops at 18, so the value fits int64 */
} adj_digit_run;

ADJ_INLINE adj_digit_run adj_read_digit_run(const char *at) {
    enum { MOST_DIGITS = 18 };
    const uint64_t each_byte = 0x0101010101010101ULL;
    uint64_t word;
    memcpy(&word, at, sizeof word);
    word ^= '0' * each_byte;
    uint64_t above_nine = ((word + (0x80 - 10) * each_byte) | word) >> 7 & each_byte;
    uint32_t width = ((uint32_t)__builtin_ctzll(above_nine | 1ULL << 63) + 1) / 8;
    /* Shift zeros in before the digits, then join neighbours into pairs, fours and an eight. */
    word <<= (0 - 8 * width) % 64;
    word = word * (10 << 8 | 1) >> 8 & 0x00ff00ff00ff00ffULL;
    word = word * (100 << 16 | 1) >> 16 & 0x0000ffff0000ffffULL;
    word = word * (10000ULL << 32 | 1) >> 32;
    for (; __builtin_expect(adj_is_digit(at[width]), 0) && width < MOST_DIGITS; width++)
        word = word * 10 + (uint64_t)(at[width] - '0');
    return (adj_digit_run){word, width};
}

/* Two runs with one byte between them. Where each has 1 to 8 digits, a vector holds both. */
ADJ_INLINE bool adj_read_digit_runs(const char *at, bool long_runs, adj_digit_run *first,
                                    adj_digit_run *second) {
#ifdef ADJ_SSE2
    uint64_t others = ~adj_match_range(at, 32, '0', 10);
    uint64_t gap = (uint32_t)__builtin_ctzll(others),
             width = (uint32_t)__builtin_ctzll(others & (others - 1)) - gap - 1;
    if (__builtin_expect(((gap - 1) | (width - 1)) < 8, 1)) {
        uint64_t a, b;
        memcpy(&a, at, sizeof a);
        memcpy(&b, at + gap + 1, sizeof b);
        __m128i both = _mm_set_epi64x((int64_t)(b << (0 - 8 * width) % 64),
                                      (int64_t)(a << (0 - 8 * gap) % 64));
        both = _mm_and_si128(both, _mm_set1_epi8(0x0f));
        both = _mm_srli_epi16(_mm_mullo_epi16(both, _mm_set1_epi16(10 << 8 | 1)), 8);
        both = _mm_madd_epi16(both, _mm_set1_epi32(1 << 16 | 100));
        both = _mm_madd_epi16(_mm_packs_epi32(both, both), _mm_set1_epi32(1 << 16 | 10000));
        /* The mask changes nothing, but shows the compiler that these fit int32. */
        uint64_t values = (uint64_t)_mm_cvtsi128_si64(both) & 0x7fffffff7fffffffULL;
        *first = (adj_digit_run){(uint32_t)values, gap};
        *second = (adj_digit_run){values >> 32, width};
        return true;
    }
    if (!long_runs) return false;
#endif
    (void)long_runs;
    *first = adj_read_digit_run(at);
    *second = adj_read_digit_run(at + first->width + 1);
    return first->width && second->width;
}

ADJ_INLINE bool adj_is_padded(const char *at, adj_digit_run run) {
    return __builtin_expect(*at == '0', 0) && run.width > 1;
}

ADJ_INLINE bool adj_read_plain_weight(const char *at, char delimiter, char point,
                                      adj_edge_row *row) {
    enum { EXACT_DIGITS = 15 };
    adj_digit_run run = adj_read_digit_run(at);
    if (run.width && run.width <= EXACT_DIGITS && adj_ends_line(at[run.width])) {
        row->weight = (double)(int64_t)run.value;
        return true;
    }
    if (adj_is_punctuation(*at)) return false; /* a delimiter, though it might be a decimal comma */
    adj_cell cell = adj_read_real(at, delimiter, point);
    row->weight = adj_double_from_bits(cell.bits);
    row->seen |= cell.seen;
    return !cell.problem && cell.end && adj_ends_line(*cell.end);
}

/* For a layout that adj_has_plain_rows(). Sets the row's ends, weight and `seen`. Without
 * `long_ids` it may decline one of more than 8 digits. */
ADJ_INLINE bool adj_read_plain_row(const char *line, adj_edge_layout layout, bool long_ids,
                                   adj_edge_row *row) {
    adj_digit_run source, target;
    if (!adj_read_digit_runs(line, long_ids, &source, &target)) return false;
    const char gap = line[source.width], *second = line + source.width + 1;
    const char *end = second + target.width;
    bool blank = adj_is_blank(gap) && layout.delimiter != '\t';
    char delimiter = (char)(blank ? ADJ_BLANKS : gap);
    if (layout.delimiter ? delimiter != layout.delimiter : !blank && !adj_is_punctuation(gap))
        return false;
    if (adj_is_padded(line, source) || adj_is_padded(second, target)) return false;

    *row = (adj_edge_row){.source = source.value, .target = target.value, .weight = 1};
    if (layout.ids == ADJ_IDS_INTEGER)
        row->seen = ADJ_SEEN_PLAIN(source.width) | ADJ_SEEN_PLAIN(target.width);
    else if (source.value - layout.first_index >= layout.index_counts[0] ||
             target.value - layout.first_index >= layout.index_counts[1])
        return false;
    if (layout.weight == ADJ_NO_COLUMN) return adj_ends_line(*end);
    return *end == gap && adj_read_plain_weight(end + 1, delimiter, layout.decimal_point, row);
}

#endif
