#include "graphbench/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    PIECE_RECORDS = 1 << 13,
    MOST_RECORD_BYTES = 96,
    MOST_HEAD_BYTES = 128,
    SIGNIFICANT_DIGITS = 17,
    GROUP = 100000000
};

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "digits are packed lowest byte first");

/* The eight digits of a value below GROUP, a byte each, by dividing all lanes of a word at once. */
static uint64_t spread_digits(uint64_t value) {
    uint64_t fours = value / 10000 | value % 10000 << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007fU;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000fU;
    return tens | (twos - 10 * tens) << 8;
}

/* Puts the last `width` of spread digits. Like all that call it, it may scribble past its end. */
static char *put_digits(char *at, uint64_t digits, int width) {
    uint64_t characters = (digits | 0x3030303030303030U) >> 8 * (8 - width);
    memcpy(at, &characters, sizeof characters);
    return at + width;
}

static char *put_whole(char *at, uint64_t value) {
    uint64_t groups[2];
    int count = 0;
    for (; value >= GROUP; value /= GROUP) groups[count++] = value % GROUP;
    uint64_t digits = spread_digits(value);
    at = put_digits(at, digits, 8 - __builtin_ctzll(digits | 1ULL << 56) / 8);
    while (count) at = put_digits(at, spread_digits(groups[--count]), 8);
    return at;
}

/* As "%#.17g" for a value from 1 to 999, whose fraction is a whole multiple of 2^-52. */
static char *put_real(char *at, double value) {
    uint64_t whole = (uint64_t)value, fraction = (uint64_t)((value - (double)whole) * 0x1p52);
    char *point = put_whole(at, whole);
    int places = SIGNIFICANT_DIGITS - (int)(point - at);
    uint64_t scale = (uint64_t)(places == 16 ? 1e16 : places == 15 ? 1e15 : 1e14);
    uint64_t decimals = (uint64_t)(((unsigned __int128)fraction * scale + (1ULL << 51)) >> 52);
    *point = '.';
    at = put_digits(point + 1, spread_digits(decimals / GROUP), places - 8);
    return put_digits(at, spread_digits(decimals % GROUP), 8);
}

const char *text_extension(text_style style) {
    static const char *const extensions[] = {
        [TEXT_CSV] = ".csv", [TEXT_ADJACENCY] = ".adjlist", [TEXT_KONECT] = ".konect",
        [TEXT_MTX] = ".mtx", [TEXT_DIMACS] = ".gr",         [TEXT_PAJEK] = ".net"};
    return extensions[style] ? extensions[style] : ".el";
}

char *text_put_name(char *at, const edge_records *records, uint32_t v) {
    at = stpcpy(at, "user_");
    for (int shift = records->vertex_count > 1 << 24 ? 28 : 20; shift >= 0; shift -= 4)
        *at++ = "0123456789abcdef"[v >> shift & 15];
    return at;
}

uint64_t *text_sparse_ids(const edge_records *records) {
    uint64_t *ids = host_allocate(2 * records->count, sizeof *ids);
#pragma omp parallel for
    for (uint64_t i = 0; i < records->count; i++) {
        ids[i] = text_id(TEXT_SPARSE_IDS, records->sources[i]);
        ids[records->count + i] = text_id(TEXT_SPARSE_IDS, records->targets[i]);
    }
    return ids;
}

static char *put_head(char *at, const edge_records *records, text_style style) {
    uint32_t n = records->vertex_count;
    uint64_t m = records->count;
    switch (style) {
    case TEXT_CSV: return stpcpy(at, "Source,Target\n");
    case TEXT_KONECT: return stpcpy(at, "% asym positive\n");
    case TEXT_MTX:
        return at + snprintf(at, MOST_HEAD_BYTES,
                             "%%%%MatrixMarket matrix coordinate pattern general\n%u %u %" PRIu64
                             "\n",
                             n, n, m);
    case TEXT_DIMACS: return at + snprintf(at, MOST_HEAD_BYTES, "p sp %u %" PRIu64 "\n", n, m);
    case TEXT_PAJEK: return at + snprintf(at, MOST_HEAD_BYTES, "*Vertices %u\n*Arcs\n", n);
    default: return at;
    }
}

static char *put_id(char *at, const edge_records *records, uint32_t v, text_style style) {
    return style == TEXT_NAMES ? text_put_name(at, records, v) : put_whole(at, text_id(style, v));
}

static char *put_in_row(char *at, const edge_records *records, uint64_t i) {
    uint32_t source = records->sources[i];
    if (!i || records->sources[i - 1] != source) at = put_whole(at, source);
    *at++ = ' ';
    at = put_whole(at, records->targets[i]);
    if (i + 1 == records->count || records->sources[i + 1] != source) *at++ = '\n';
    return at;
}

static char *put_record(char *at, const edge_records *records, uint64_t i, text_style style) {
    if (style == TEXT_ADJACENCY) return put_in_row(at, records, i);
    if (!i) at = put_head(at, records, style);
    if (style == TEXT_DIMACS) at = stpcpy(at, "a ");
    bool messy = style == TEXT_MESSY;
    if (messy && i % 1000 == 0)
        at = stpcpy(at, i % 2000 ? "\r\n% 1, 2\r\n" : "# A new section\r\n");
    at = put_id(at, records, records->sources[i], style);
    *at++ = messy || style == TEXT_CSV ? ',' : ' ';
    if (messy && i % 3 == 1) *at++ = ' ';
    at = put_id(at, records, records->targets[i], style);
    if (text_has_weights(style)) {
        double weight = text_weight(style, records, i);
        *at++ = ' ';
        at = style == TEXT_REAL ? put_real(at, weight) : put_whole(at, (uint64_t)weight);
    }
    if (messy) at = stpcpy(at, i % 61 == 60 ? " # checked\r" : "\r");
    *at++ = '\n';
    return at;
}

/* Without `text`, stores each piece's length in starts[piece + 1]; with it, fills it in. */
static void format_pieces(const edge_records *records, text_style style, uint64_t pieces,
                          uint64_t *starts, char *text) {
    const size_t capacity = (size_t)PIECE_RECORDS * MOST_RECORD_BYTES + MOST_HEAD_BYTES;
    char *buffers = host_allocate(omp_get_max_threads(), capacity);
#pragma omp parallel for
    for (uint64_t piece = 0; piece < pieces; piece++) {
        char *buffer = buffers + capacity * omp_get_thread_num(), *at = buffer;
        uint64_t end = lesser((piece + 1) * PIECE_RECORDS, records->count);
        for (uint64_t i = piece * PIECE_RECORDS; i < end; i++)
            at = put_record(at, records, i, style);
        if (text)
            memcpy(text + starts[piece], buffer, at - buffer);
        else
            starts[piece + 1] = at - buffer;
    }
    free(buffers);
}

fault text_check_room(const char *path, uint64_t bytes) {
    struct statvfs system;
    if (statvfs(path, &system)) return fault_of("%s: %s", path, strerror(errno));
    uint64_t room = (uint64_t)system.f_bavail * system.f_frsize;
    /* A tmpfs without a limit reports no blocks at all. */
    if (!system.f_blocks || bytes <= room) return NULL;
    return fault_of(
        "%s: %.0f MB are needed and %.0f MB are free; name another place with --scratch", path,
        (double)bytes / 1e6, (double)room / 1e6);
}

/* Threads fill a mapping side by side, whereas their write() calls would queue on the file. */
static fault map_new_file(const char *path, uint64_t bytes, char **text) {
    int file = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (file < 0) return fault_of("%s: %s", path, strerror(errno));
    fault cause = text_check_room(path, bytes);
    if (!cause && bytes) {
        void *mapping = ftruncate(file, (off_t)bytes)
                            ? MAP_FAILED
                            : mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (mapping == MAP_FAILED)
            cause = fault_of("%s: %s", path, strerror(errno));
        else
            *text = mapping;
    }
    close(file);
    return cause;
}

fault text_write(const char *path, const edge_records *records, text_style style, uint64_t *bytes) {
    uint64_t pieces = (records->count + PIECE_RECORDS - 1) / PIECE_RECORDS;
    uint64_t *starts = host_allocate_zeros(pieces + 1, sizeof *starts);
    format_pieces(records, style, pieces, starts, NULL);
    for (uint64_t piece = 0; piece < pieces; piece++) starts[piece + 1] += starts[piece];
    *bytes = starts[pieces];
    char *text = NULL;
    fault cause = map_new_file(path, *bytes, &text);
    if (text) {
        format_pieces(records, style, pieces, starts, text);
        munmap(text, *bytes);
    }
    free(starts);
    return cause;
}
