/* Most differences between C and C++ are settled by macros in the prelude. Three need the tokens
 * changed: C's NULL, compound literals, and names that only C++ reserves. */
#include "kernel/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char reserved[] =
    " and and_eq bitand bitor catch class compl concept consteval constinit const_cast "
    "co_await co_return co_yield decltype delete dynamic_cast explicit export friend mutable "
    "namespace new noexcept not not_eq operator or or_eq private protected public reinterpret_cast "
    "requires static_cast template this throw try typeid typename using virtual xor xor_eq adj ";

static const char name_characters[] =
    "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

static bool is_reserved(const char *word, size_t length) {
    for (const char *space = reserved; space[1]; space = strchr(space + 1, ' '))
        if (strncmp(space + 1, word, length) == 0 && space[1 + length] == ' ') return true;
    return false;
}

/* The length of `((void *)0)` if the text starts with it, however spaced; else 0. */
static size_t null_length(const char *text) {
    const char *at = text;
    for (const char *wanted = "((void*)0)"; *wanted; wanted++, at++) {
        while (at > text && *at == ' ') at++;
        if (*at != *wanted) return 0;
    }
    return (size_t)(at - text);
}

static size_t token_length(const char *text) {
    size_t length = strspn(text, name_characters);
    /* An apostrophe in a number separates digits. */
    while (*text >= '0' && *text <= '9' && (text[length] == '.' || text[length] == '\''))
        length += 1 + strspn(text + length + 1, name_characters);
    if (*text != '"' && *text != '\'') return length ? length : 1;
    for (length = 1; text[length] != *text; length++) length += text[length] == '\\';
    return length + 1;
}

static bool is_word(const char *text, const char *word) {
    return token_length(text) == strlen(word) && strncmp(text, word, strlen(word)) == 0;
}

/* If the parenthesis here holds the type of a compound literal, its closing one; else NULL. In
 * `if (x) {` and `f(void) {` a name comes before it, and in an expression only `return` can. */
static const char *literal_type_end(const char *text, const char *previous) {
    bool after_name = strspn(previous, name_characters) && !is_word(previous, "return");
    if (*text != '(' || after_name) return NULL;
    for (int depth = 0; (depth += (*text == '(') - (*text == ')'));) text += token_length(text);
    return text[1 + strspn(text + 1, " ")] == '{' ? text : NULL;
}

static void put_c_as_cpp(FILE *out, const char *code) {
    const char *previous = ";", *type_end = NULL;
    for (size_t length; *code; code += length) {
        const char *closing = literal_type_end(code, previous);
        length = null_length(code) ? null_length(code) : token_length(code);
        if (null_length(code))
            fputs(" nullptr ", out);
        else if (closing)
            fputs(" adj_literal<", out), type_end = closing;
        else if (code == type_end)
            fputs(">", out);
        else
            fprintf(out, "%.*s%s", (int)length, code, is_reserved(code, length) ? "_in_c" : "");
        if (*code != ' ') previous = code;
    }
}

/* What would compile for the GPU and mean something else there, or NULL. A variable outside any
 * function is a declaration that is no constant, type or function. */
static const char *find_trap(const char *code) {
    const char *previous = ";", *before = ";";
    bool harmless = false, initialized = false, in_function = false;
    for (int depth = 0; *code; code += token_length(code)) {
        if (*code == ' ') continue;
        if (is_word(code, "double") && is_word(previous, "long")) return "a GPU has no long double";
        if (!depth) {
            initialized |= *code == '=';
            harmless |= !initialized && (is_word(code, "const") || is_word(code, "constexpr") ||
                                         is_word(code, "typedef") || *code == '(');
            bool only_a_type =
                !initialized && (strchr(";}", *previous) || is_word(before, "struct"));
            if (*code == ';' && !harmless && !only_a_type)
                return "a shared variable must be const, since the GPU has its own copy; pass it "
                       "as an argument";
        }
        if (!depth && *code == '{') in_function = *previous == ')' && !initialized;
        depth += (*code == '{') - (*code == '}');
        if (!depth && (*code == ';' || (*code == '}' && in_function)))
            harmless = initialized = false;
        before = previous, previous = code;
    }
    return NULL;
}

static void put_place(FILE *out, const adj_text *text) {
    fprintf(out, "\n#line %d \"", text->line);
    for (const char *c = text->file; *c; c++) fprintf(out, strchr("\"\\", *c) ? "\\%c" : "%c", *c);
    fputs("\"\n", out);
}

static void put_text(FILE *out, const adj_text *text, bool is_c) {
    put_place(out, text);
    const char *trap = find_trap(text->code);
    if (trap) fprintf(out, "static_assert(false, \"%s\"); ", trap);
    if (is_c)
        put_c_as_cpp(out, text->code);
    else
        fputs(text->code, out);
}

static const char *entry_macro(adj_form form) {
    switch (form) {
    case ADJ_FORM_ELEMENT: return "ADJ_ELEMENT_ENTRY_";
    case ADJ_FORM_VERTEX: return "ADJ_VERTEX_ENTRY_";
    case ADJ_FORM_EDGE: return "ADJ_EDGE_ENTRY_";
    case ADJ_FORM_GATHER: return "ADJ_GATHER_ENTRY_";
    case ADJ_FORM_FRONTIER: return "ADJ_FRONTIER_ENTRY_";
    default: return "ADJ_PRIORITY_ENTRY_";
    }
}

static void put_program(FILE *out, const adj_kernel *kernel, const char *prelude,
                        adj_variant variant) {
    const adj_kernel_source *source = kernel->source;
    if (source->is_c) fputs("#define ADJ_SOURCE_IS_C\n", out);
    fprintf(out, "#define ADJ_WEIGHT_BYTES %d\n#define ADJ_IN_BANDS %d\n", variant.weight_bytes,
            variant.in_bands);
    fputs(prelude, out);
    for (int order = 0; order < source->rules.order; order++)
        for (const adj_text *shared = *source->shared; shared; shared = shared->next)
            if (shared->order == order) put_text(out, shared, source->is_c);
    put_text(out, &source->rules, source->is_c);
    fprintf(out,
            " static_assert(sizeof(%s_args) == %zu, \"an argument has another size on the GPU\");"
            " %s(%s)\n}\n",
            kernel->name, source->args_size, entry_macro(kernel->form), kernel->name);
}

char *adj_translate(adj_scope *scope, const adj_kernel *kernel, const char *prelude,
                    adj_variant variant) {
    char *program = NULL;
    size_t size;
    FILE *out = open_memstream(&program, &size);
    if (out) put_program(out, kernel, prelude, variant);
    bool complete = out && !ferror(out);
    if (out && fclose(out) == 0 && complete && program) return program;
    free(program);
    adj_fail(scope, ADJ_ERROR_MEMORY, "out of host memory for the text of kernel %s", kernel->name);
    return NULL;
}
