#ifndef ADJ_IO_CODECS_MEMBERS_H
#define ADJ_IO_CODECS_MEMBERS_H

/* Whether an archive's file of this path may be its graph, rather than something that goes with it.
 */
bool adj_may_be_graph(const char *path);

#endif
