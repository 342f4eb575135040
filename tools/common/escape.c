#include "common/escape.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t code;
    int length; /* in bytes; 1 if not valid */
    bool valid;
} character;

static character decode_utf8(const char *text) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    const character invalid = {0xfffd, 1, false};
    uint32_t lead = (unsigned char)*text;
    if (lead < 0x80) return (character){lead, 1, true};
    if (lead < 0xc0 || lead >= 0xf8) return invalid;

    int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & 0x7f >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) return invalid;
        code = code << 6 | (text[i] & 0x3f);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_code[length] || code > 0x10ffff || surrogate) return invalid;
    return (character){code, length, true};
}

/* C0, DEL and C1, then the characters that break a line or reorder it on screen. */
static bool is_printable(character c) {
    return c.valid && c.code >= 0x20 && !(c.code >= 0x7f && c.code <= 0x9f) &&
           !(c.code >= 0x2028 && c.code <= 0x202e) && !(c.code >= 0x2066 && c.code <= 0x2069);
}

static void print_character(FILE *stream, const char *text, character c, bool printable) {
    for (int i = 0; i < c.length; i++)
        if (printable)
            putc(text[i], stream);
        else
            fprintf(stream, "\\x%02x", (unsigned char)text[i]);
}

void print_escaped(FILE *stream, const char *text) {
    for (character c; *text; text += c.length) {
        c = decode_utf8(text);
        print_character(stream, text, c, is_printable(c));
    }
}

int escaped_width(const char *text) {
    int width = 0;
    for (character c; *text; text += c.length) {
        c = decode_utf8(text);
        width += is_printable(c) ? 1 : c.length * (int)strlen("\\xNN");
    }
    return width;
}

void print_aligned(FILE *stream, const char *text, int width) {
    width -= escaped_width(text);
    fprintf(stream, "%*s", width > 0 ? width : 0, "");
    print_escaped(stream, text);
}

void print_xml_text(FILE *stream, const char *text) {
    for (character c; *text; text += c.length) {
        c = decode_utf8(text);
        if (strchr("<>&", *text))
            fprintf(stream, "&#%d;", *text);
        else /* XML has no U+FFFE and U+FFFF */
            print_character(stream, text, c, is_printable(c) && (c.code | 1) != 0xffff);
    }
}

void print_json_string(FILE *stream, const char *text) {
    putc('"', stream);
    while (*text) {
        character c = decode_utf8(text);
        if (c.code == '"' || c.code == '\\') putc('\\', stream);
        if (is_printable(c))
            fwrite(text, 1, (size_t)c.length, stream);
        else
            fprintf(stream, "\\u%04x", (unsigned)c.code);
        text += c.length;
    }
    putc('"', stream);
}
