#include "io/column_names.h"

#include "io/spans.h"

#include <stddef.h>
#include <string.h>

enum { NAME_BYTES = 96 };

/* In order of precedence: "start_time" is a time and "source_type" a label. */
static const struct {
    adj_role role;
    bool whole_name;
    const char *words; /* each between two bars */
} vocabulary[] = {
    {ADJ_ROLE_ID, true, "|id|"},
    {ADJ_ROLE_ROW_NUMBER, true, "||unnamed|index|row|row id|edge|edge id|edgeid|eid|key|"},
    {ADJ_ROLE_WEIGHT, true, "|weight|weights|"},
    {ADJ_ROLE_AMOUNT, false, "|weight|weights|"},
    {ADJ_ROLE_AMOUNT, true, "|w|wt|value|cost|rating|score|distance|length|capacity|sign|"},
    {ADJ_ROLE_TIME, true, "|t|when|day|month|"},
    {ADJ_ROLE_TIME, false,
     "|time|times|timestamp|timestamps|ts|tstamp|unixts|unixtime|epoch|date|datetime|year|at|"
     "created|updated|timeset|"},
    {ADJ_ROLE_LABEL, false, "|type|label|kind|category|relation|"},
    {ADJ_ROLE_SOURCE, false,
     "|source|sourceid|src|srcid|from|fromid|fromnodeid|start|origin|sender|"},
    {ADJ_ROLE_TARGET, false,
     "|target|targetid|tgt|dst|dstid|dest|destination|to|toid|tonodeid|end|receiver|recipient|"},
};

static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_letter(char c) {
    return is_lower(c) || is_upper(c) ||
           ((unsigned char)c > 127 && (unsigned char)c < ADJ_FOLDED_LF);
}

/* "FromNode_ID" becomes "from node id". */
static void split_words(const char *begin, const char *end, char *words) {
    size_t length = 0;
    for (const char *at = begin; at < end && length + 2 < NAME_BYTES; at++) {
        if (!is_letter(*at)) continue;
        if (length && (!is_letter(at[-1]) || (is_upper(*at) && is_lower(at[-1]))))
            words[length++] = ' ';
        words[length++] = (char)(is_upper(*at) ? *at - 'A' + 'a' : *at);
    }
    words[length] = '\0';
}

static bool lists(const char *list, const char *word, size_t length) {
    for (const char *bar = list; bar[1]; bar = strchr(bar + 1, '|'))
        if (strncmp(bar + 1, word, length) == 0 && bar[1 + length] == '|') return true;
    return false;
}

static bool lists_a_word(const char *list, const char *words) {
    for (;; words++) {
        size_t length = strcspn(words, " ");
        if (lists(list, words, length)) return true;
        words += length;
        if (!*words) return false;
    }
}

adj_role adj_role_of(const char *begin, const char *end) {
    char words[NAME_BYTES];
    split_words(begin, end, words);
    /* Digits tell the two ends apart in "id1" and "id2". */
    bool numbered = false;
    for (const char *at = begin; at < end; at++) numbered |= *at >= '1' && *at <= '9';
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        const char *list = vocabulary[i].words;
        if (vocabulary[i].whole_name ? !numbered && lists(list, words, strlen(words))
                                     : lists_a_word(list, words))
            return vocabulary[i].role;
    }
    return ADJ_ROLE_UNKNOWN;
}
