#include "common/flag_values.h"

#include "common/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int take_value(const char *flag, const char **slot, const char *text) {
    if (!text) return EXIT_DONE;
    if (*slot && strcmp(*slot, text) != 0)
        return report(EXIT_USAGE, "%s %s contradicts %s %s", flag, *slot, flag, text);
    *slot = text;
    return EXIT_DONE;
}

int take_count(const char *flag, const char *text, uint64_t least, uint64_t most, uint64_t *count) {
    if (!text) return EXIT_DONE;
    /* strtoull() alone would take blanks and signs too. */
    bool digits = *text && !text[strspn(text, "0123456789")];
    errno = 0;
    *count = strtoull(text, NULL, 10);
    if (digits && !errno && *count >= least && *count <= most) return EXIT_DONE;
    return report(EXIT_USAGE, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                  flag, least, most, text);
}

int take_real(const char *flag, const char *text, double limit, const char *range, double *real) {
    if (!text) return EXIT_DONE;
    char *end;
    *real = strtod(text, &end);
    if (!*end && *real > 0 && *real < limit) return EXIT_DONE;
    return report(EXIT_USAGE, "%s takes a number %s, not \"%s\"", flag, range, text);
}
