/* Making graphbench's inputs, and asserting what its verifiers say. */
#ifndef TESTS_TOOLS_VERDICTS_H
#define TESTS_TOOLS_VERDICTS_H

#include "support/support.h"

#include "graphbench/verify.h"

static inline recipe recipe_of(const char *name, uint64_t seed) {
    recipe parsed;
    CHECK(recipe_parse(name, seed, &parsed), "%s was refused", name);
    return parsed;
}

static inline edge_records generate(const char *name) {
    return records_generate(recipe_of(name, 1));
}

static inline void check_accepted(fault cause) {
    CHECK(!cause, "refused a right result: %s", cause);
}

static inline void check_rejected(fault cause, const char *fragment) {
    CHECK(cause, "accepted a result that should fail with '%s'", fragment);
    CHECK_CONTAINS(cause, fragment);
}

/* Changes one value of a right result, sees it rejected, and puts it back. */
#define CHECK_CAUGHT(place, wrong, verification, fragment) \
    do {                                                   \
        typeof(place) right = (place);                     \
        (place) = (wrong);                                 \
        name_case("%s = %s", #place, #wrong);              \
        check_rejected(verification, fragment);            \
        (place) = right;                                   \
    } while (0)

#endif
