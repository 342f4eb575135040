/* Numbers as text, whatever the locale. Each call returns the end of its text and adds no NUL.
 * It may scribble past that end, but stays within ADJ_NUMBER_BYTES of the start. */
#ifndef ADJ_IO_NUMBER_TEXT_H
#define ADJ_IO_NUMBER_TEXT_H

#include <stdint.h>
#include <string.h>

enum { ADJ_NUMBER_BYTES = 32 };

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "digits are stored low byte first");

/* The digits of x < 10^8, one a byte, in reading order. Each step halves every lane at once,
 * dividing by a multiplication that is exact over the lane's range. */
static inline uint64_t adj_eight_digits(uint64_t x) {
    uint64_t fours = x / 10000 | x % 10000 << 32;
    uint64_t hundreds = fours * 5243 >> 19 & 0x0000007f0000007f;
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    return tens | (twos - tens * 10) << 8;
}

static inline char *adj_put_digits(char *text, uint64_t digits, int count) {
    digits |= 0x3030303030303030;
    memcpy(text, &digits, sizeof digits);
    return text + count;
}

/* x < 10^8, with no branch on its length, which a graph's ids make unpredictable. */
static inline char *adj_put_short(char *text, uint64_t x) {
    uint64_t digits = adj_eight_digits(x);
    int zeros = __builtin_ctzll(digits | 1ULL << 56) / 8;
    return adj_put_digits(text, digits >> 8 * zeros, 8 - zeros);
}

static inline char *adj_put_unsigned(char *text, uint64_t x) {
    const uint64_t group = 100000000;
    if (x < group) return adj_put_short(text, x);
    uint64_t high = x / group;
    if (high < group) {
        text = adj_put_short(text, high);
    } else {
        text = adj_put_short(text, high / group);
        text = adj_put_digits(text, adj_eight_digits(high % group), 8);
    }
    return adj_put_digits(text, adj_eight_digits(x % group), 8);
}

static inline char *adj_put_signed(char *text, int64_t x) {
    *text = '-';
    return adj_put_unsigned(text + (x < 0), x < 0 ? -(uint64_t)x : (uint64_t)x);
}

/* The shortest text that lies strictly nearer to x than to any other double, or "inf" or "nan".
 * From 2^53 up it has an exponent, so that no reader takes rounded digits for an exact integer. */
char *adj_put_double(char *text, double x);

#endif
