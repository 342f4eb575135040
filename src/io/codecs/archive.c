/* One member of a zip or tar archive, by libarchive.
 *
 * The archive is read once, from front to back, so that a pipe or a decompressor can feed it. Only
 * the one format is enabled and none of libarchive's own decompressors: it takes some text for
 * mtree, and overlooks a wrong gzip checksum. */
#include "io/codecs/filters.h"

#ifdef ADJ_WITH_ARCHIVE
#include "io/codecs/members.h"

#include <adjacent/kernel/forms.h>

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
#define FUNCTIONS(X)                              \
    X(archive_read_new)                           \
    X(archive_read_support_format_zip_streamable) \
    X(archive_read_support_format_tar)            \
    X(archive_read_open)                          \
    X(archive_read_next_header)                   \
    X(archive_read_data)                          \
    X(archive_read_free)                          \
    X(archive_errno)                              \
    X(archive_error_string)                       \
    X(archive_entry_pathname)                     \
    X(archive_entry_filetype)
/* clang-format on */

static struct {
    FUNCTIONS(ADJ_FUNCTION_POINTER)
} lib;

static adj_shared_library library = {.purpose = "a zip or tar file",
                                     .files = (const char *const[]){"libarchive.so.13", NULL},
                                     .symbols =
                                         (const char *const[]){FUNCTIONS(ADJ_FUNCTION_NAME) NULL},
                                     .addresses = &lib};

enum { ZIP_END_BYTES = 22, TAR_BLOCK_BYTES = 512, TAIL_BYTES = ZIP_END_BYTES + UINT16_MAX };

typedef struct unpacker {
    adj_filter filter;
    adj_scope *scope;
    struct archive *archive;
    bool is_zip, finished;
    const char *wanted; /* NULL for the only candidate */
    locale_t utf8;      /* libarchive gives no name that the thread's locale cannot spell */
    uint64_t fed;
    unsigned matches;
    char list[400]; /* of the candidates, or of all files if one is wanted */
    char member[PATH_MAX], name[PATH_MAX];
    unsigned char tail[TAIL_BYTES]; /* the last bytes that were fed, after zeros */
} unpacker;

static la_ssize_t feed(struct archive *archive, void *state, const void **bytes) {
    (void)archive;
    unpacker *self = state;
    adj_input *below = &self->filter.below;
    adj_input_hold(self->scope, below, ADJ_FILTER_BYTES);
    if (self->scope->status) return -1;
    size_t size = below->held_bytes, fresh = ADJ_MIN(size, TAIL_BYTES);
    memmove(self->tail, self->tail + fresh, TAIL_BYTES - fresh);
    memcpy(self->tail + TAIL_BYTES - fresh, below->held + size - fresh, fresh);
    self->fed += size;
    *bytes = below->held;
    adj_input_skip(below, size);
    return (la_ssize_t)size;
}

static void fail_as_damaged(unpacker *self, const char *cause) {
    adj_fail(self->scope,
             lib.archive_errno(self->archive) == ENOMEM ? ADJ_ERROR_MEMORY : ADJ_ERROR_INPUT,
             "%s: the %s archive is damaged or unreadable: %.*s", self->filter.below.name,
             self->is_zip ? "zip" : "tar", cause ? (int)strcspn(cause, "\n") : INT_MAX,
             cause ? cause : "it is cut short");
}

static void add_to_list(unpacker *self, const char *path) {
    size_t used = strlen(self->list), room = sizeof self->list - used;
    if ((size_t)snprintf(self->list + used, room, "%s%s", used ? ", " : "", path) >= room)
        memcpy(self->list + sizeof self->list - sizeof "...", "...", sizeof "...");
}

static const char *without_dot_folder(const char *path) {
    return strncmp(path, "./", 2) == 0 ? path + 2 : path;
}

/* The next regular file's path, or NULL at the end and on failure. */
static const char *next_file(unpacker *self) {
    const char *path = NULL;
    locale_t callers = uselocale(self->utf8);
    for (int result = ARCHIVE_OK; !path && result != ARCHIVE_EOF && !self->scope->status;) {
        struct archive_entry *entry = NULL;
        result = lib.archive_read_next_header(self->archive, &entry);
        /* Warnings are about names and owners. */
        if (result != ARCHIVE_OK && result != ARCHIVE_WARN && result != ARCHIVE_EOF)
            fail_as_damaged(self, lib.archive_error_string(self->archive));
        else if (result != ARCHIVE_EOF && lib.archive_entry_filetype(entry) == AE_IFREG) {
            path = lib.archive_entry_pathname(entry);
            path = without_dot_folder(path ? path : "?");
        }
    }
    uselocale(callers);
    return path;
}

/* Moves to the next file that could be the one to read, and gives its path. */
static const char *next_match(unpacker *self) {
    for (const char *path; (path = next_file(self));) {
        bool matches = self->wanted ? strcmp(path, self->wanted) == 0 : adj_may_be_graph(path);
        if (matches || self->wanted) add_to_list(self, path);
        self->matches += matches;
        if (matches) return path;
    }
    return NULL;
}

/* libarchive is content with an archive that is cut between two members. */
static bool ends_properly(const unpacker *self) {
    const unsigned char *end = self->tail + TAIL_BYTES;
    if (self->is_zip) return memmem(self->tail, TAIL_BYTES - ZIP_END_BYTES + 4, "PK\5\6", 4);
    for (int i = 1; i <= 2 * TAR_BLOCK_BYTES; i++)
        if (end[-i]) return false;
    return self->fed % TAR_BLOCK_BYTES == 0;
}

/* Reads what follows the member, down to the checksums of the streams below. */
static void finish(unpacker *self) {
    self->finished = true;
    while (self->matches && next_match(self)) continue;
    for (const void *bytes; feed(NULL, self, &bytes) > 0;) continue;
    if (!ends_properly(self)) fail_as_damaged(self, NULL);

    adj_scope *scope = self->scope;
    const char *name = self->filter.below.name;
    if (self->wanted && !self->matches)
        adj_fail(scope, ADJ_ERROR_INPUT, "%s has no member \"%s\"; its files are: %s", name,
                 self->wanted, self->list);
    else if (self->wanted && self->matches > 1)
        adj_fail(scope, ADJ_ERROR_INPUT, "%s has %u members named \"%s\"", name, self->matches,
                 self->wanted);
    else if (!self->matches)
        adj_fail(scope, ADJ_ERROR_INPUT,
                 "%s holds no graph file; name one with `member` (--member)", name);
    else if (self->matches > 1)
        adj_fail(scope, ADJ_ERROR_INPUT,
                 "%s holds %u files that may be the graph; choose one with `member` (--member): %s",
                 name, self->matches, self->list);
}

static size_t read_member(adj_scope *scope, adj_filter *filter, char *to, size_t size) {
    unpacker *self = (unpacker *)filter;
    if (self->finished) return 0;
    la_ssize_t got = lib.archive_read_data(self->archive, to, size);
    if (got < 0) fail_as_damaged(self, lib.archive_error_string(self->archive));
    if (got == 0) finish(self);
    return scope->status ? 0 : (size_t)got;
}

static void close_archive(adj_filter *filter) {
    unpacker *self = (unpacker *)filter;
    lib.archive_read_free(self->archive);
    if (self->utf8) freelocale(self->utf8);
}

static void open_archive(unpacker *self) {
    self->archive = lib.archive_read_new();
    if (!self->archive || (self->is_zip ? lib.archive_read_support_format_zip_streamable
                                        : lib.archive_read_support_format_tar)(self->archive))
        adj_fail(self->scope, ADJ_ERROR_MEMORY, "out of host memory for an archive");
    else if (lib.archive_read_open(self->archive, self, NULL, feed, NULL))
        fail_as_damaged(self, lib.archive_error_string(self->archive));
}

void adj_push_archive(adj_scope *scope, adj_input *input, bool is_zip, const char *member) {
    adj_load_library(scope, &library);
    unpacker *self = ADJ_HOST_NEW(scope, unpacker, 1);
    if (!self) return;
    *self = (unpacker){.filter = {.read = read_member, .close = close_archive},
                       .scope = scope,
                       .is_zip = is_zip,
                       .wanted = member ? without_dot_folder(member) : NULL,
                       .utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)};
    adj_input_push(input, &self->filter);
    open_archive(self);
    const char *path = next_match(self);
    if (!path) {
        if (!scope->status) finish(self);
        return;
    }
    (void)snprintf(self->member, sizeof self->member, "%s", path);
    (void)snprintf(self->name, sizeof self->name, "%s(%s)", input->name, path);
    input->name = self->name;
    input->content_name = self->member;
    input->has_path = false;
}
#else
void adj_push_archive(adj_scope *scope, adj_input *input, bool is_zip, const char *member) {
    (void)member;
    adj_load_codec(scope, &(adj_codec){.name = is_zip ? "zip" : "tar", .package = "libarchive-dev"},
                   input->name);
}
#endif
