/* Names as text in each format: string ids, and the names of columns. */
#ifndef ADJ_IO_NAME_TEXT_H
#define ADJ_IO_NAME_TEXT_H

#include <stddef.h>

typedef enum adj_quotes {
    ADJ_QUOTE_WORDS,  /* as in CSV, for fields that blanks separate */
    ADJ_QUOTE_FIELDS, /* as in CSV, where needed */
    ADJ_QUOTE_DOT,    /* always, with backslashes */
} adj_quotes;

typedef struct adj_quoting {
    adj_quotes quotes;
    bool guard;    /* put an apostrophe before what a spreadsheet would run */
    bool terminal; /* show control characters as \xNN */
} adj_quoting;

/* The most that adj_put_name() makes of `length` bytes. */
static inline size_t adj_name_bytes(size_t length) { return 5 * length + 3; }

/* Whether a reader of CSV or of an edge list could split, trim or skip the bare name. */
bool adj_needs_quotes(const char *name, size_t length, adj_quotes quotes);

/* Returns the end of the text, and adds no NUL. */
char *adj_put_name(char *text, const char *name, size_t length, adj_quoting quoting);

#endif
