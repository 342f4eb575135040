#include "core/scope.h"

#include <stdarg.h>
#include <stdio.h>

/* Long enough for a path with its cause, or for the start of a compiler's log. */
static thread_local char message[8192];

void adj_fail(adj_scope *scope, adj_status status, const char *format, ...) {
    if (scope->status) return;
    scope->status = status;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
}

const char *adj_last_error(void) { return message; }

const char *adj_version(void) { return ADJ_VERSION; }
