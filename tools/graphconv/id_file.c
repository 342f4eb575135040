/* The ids are looked up all at once, since each call to a GPU waits. */
#include "id_file.h"

#include "common/report.h"

#include <adjacent/reduce.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    char *text;       /* the whole file, cut into the ids */
    size_t size;      /* its bytes */
    const char **ids; /* its lines that are not empty */
    size_t *lines;    /* their numbers */
    size_t count;
} id_list;

static int read_text(id_list *list) {
    bool piped = strcmp(list->path, "-") == 0;
    FILE *file = piped ? stdin : fopen(list->path, "re");
    if (!file) return report(EXIT_FAILED, "cannot read %s: %s", list->path, strerror(errno));
    size_t capacity = 0;
    ssize_t length = getdelim(&list->text, &capacity, '\0', file);
    int status = EXIT_DONE;
    if (length < 0 && !feof(file))
        status = report(EXIT_FAILED, "cannot read %s: %s", list->path, strerror(errno));
    else if (length > 0 && !list->text[length - 1])
        status = report(EXIT_FAILED, "%s has a NUL byte, so it is not UTF-8 text", list->path);
    list->size = length < 0 ? 0 : (size_t)length;
    if (!piped) fclose(file);
    return status;
}

/* Ends the id that is in [id, end), as a table's field: without blanks around it, or its quotes. */
static void finish_id(char *id, char *end) {
    while (end > id && (end[-1] == ' ' || end[-1] == '\t')) end--;
    *end = 0;
    if (end - id < 2 || *id != '"' || end[-1] != '"') return;
    for (const char *at = id + 1; at < end - 1; at += at[0] == '"' && at[1] == '"' ? 2 : 1)
        *id++ = *at;
    *id = 0;
}

static int split_lines(id_list *list) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t most = 1, mark = strlen(byte_order_mark);
    for (const char *at = list->text; *at; at++) most += *at == '\n' || *at == '\r';
    list->ids = calloc(most, sizeof *list->ids);
    list->lines = calloc(most, sizeof *list->lines);
    if (!list->ids || !list->lines) return report(EXIT_FAILED, "out of host memory");

    char *at = list->text + (strncmp(list->text, byte_order_mark, mark) == 0 ? mark : 0);
    for (size_t line = 1; *at; line++) {
        char *id = at + strspn(at, " \t"), *end = id + strcspn(id, "\r\n");
        at = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
        finish_id(id, end);
        if (!*id) continue;
        list->ids[list->count] = id;
        list->lines[list->count++] = line;
    }
    return EXIT_DONE;
}

static int look_up(const id_list *list, const adj_graph *graph, adj_array **indices) {
    adj_number greatest = 0;
    uint64_t at = 0;
    adj_status status = adj_graph_indices_of_names(graph, list->ids, list->count, indices);
    if (!status) status = adj_max(*indices, &greatest);
    if (status || greatest != ADJ_NO_VERTEX) return report_status(status);
    if ((status = adj_argmax(*indices, &at))) return report_status(status);
    return report(EXIT_FAILED, "%s:%zu: id %s names no vertex", list->path, list->lines[at],
                  list->ids[at]);
}

int read_id_file(const adj_graph *graph, const char *path, adj_array **indices) {
    id_list list = {.path = path};
    int status = read_text(&list);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the text is freed below */
    if (!status && list.size) status = split_lines(&list);
    if (!status && !list.count) status = report(EXIT_FAILED, "%s lists no id", path);
    if (!status && list.count) status = look_up(&list, graph, indices);
    free(list.lines);
    free(list.ids);
    free(list.text);
    return status;
}
