#include "summary.h"

#include "common/escape.h"
#include "common/report.h"

#include <adjacent/adjacent.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAST_ID_WIDTH = 20, MOST_ID_WIDTH = 60 };

static void print_result(const algorithm *ran, const job *work, const ranking *found) {
    fputs("Result:  ", stdout);
    if (*work->finding) printf("%s, ", work->finding);
    if (ran->kind == ADJ_VERTEX_INDICES)
        printf("%s count %" PRIu32 ", mean size", ran->column, found->count);
    else if (ran->required & PARAMETER(FLAG_SOURCE))
        printf("reached %" PRIu32 " of %" PRIu64 ", mean %s", found->count,
               adj_array_rows(work->values), ran->column);
    else
        fputs("mean per vertex", stdout);
    printf(" %g\n", found->sum / found->count);
}

static adj_status widen_for(const adj_graph *graph, const uint64_t *top, uint64_t count,
                            int *width) {
    char name[ADJ_MAX_NAME_BYTES + 1];
    adj_status status = ADJ_OK;
    for (uint64_t place = 0; !status && place < count; place++) {
        status = adj_graph_name_of(graph, (uint32_t)top[place], name, sizeof name);
        int own = escaped_width(name);
        if (own > *width && own <= MOST_ID_WIDTH) *width = own;
    }
    return status;
}

static adj_status print_top(const algorithm *ran, const adj_graph *graph, const uint64_t *top,
                            uint64_t count, const double *scores) {
    const double exact_limit = 0x1p53;
    char name[ADJ_MAX_NAME_BYTES + 1];
    int width = LEAST_ID_WIDTH;
    adj_status status = widen_for(graph, top, count, &width);
    if (status) return status;
    bool labels = ran->kind == ADJ_VERTEX_INDICES;
    printf("\n%s:\n%*s  %s\n", ran->top_title, width, labels ? ran->column : "id",
           labels ? "vertices" : ran->column);
    for (uint64_t place = 0; place < count; place++) {
        if ((status = adj_graph_name_of(graph, (uint32_t)top[place], name, sizeof name))) break;
        print_aligned(stdout, name, width);
        double value = scores[top[place]];
        printf(value == floor(value) && value < exact_limit ? "  %.0f\n" : "  %g\n", value);
    }
    return status;
}

int print_summary(const algorithm *ran, const job *work, const ranking *found) {
    uint64_t count = adj_array_rows(found->top);
    if (!count) return EXIT_DONE;
    uint64_t *top = calloc(count, sizeof *top);
    if (!top) return report(EXIT_FAILED, "out of host memory");
    int status = report_status(adj_array_download(found->top, top, 0));
    if (!status) {
        print_result(ran, work, found);
        status = report_status(print_top(ran, work->graph, top, count, found->host_scores));
    }
    free(top);
    return status;
}
