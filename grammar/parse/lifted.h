/* lifted.h: read a file of large constants without holding their hex digits.
 *
 * In the dump of a trained model nearly all text is strings such as "0x3F80...". These are decoded
 * as the file is read, and each leaves a short stand-in in the text. Only the readers of dense
 * elements and of resources accept a stand-in. Anywhere else it is a syntax error, and after any
 * error the file is read again as it is. */
#ifndef PITH_GRAMMAR_PARSE_LIFTED_H
#define PITH_GRAMMAR_PARSE_LIFTED_H

#include "ir/support/input_file.h"

/* No string can hold the first character, and no opaque body the other two. A number follows, so
 * that the caches of text never take one stand-in for another. */
#define STAND_IN "\v(]"

/* As input_read. If `lifted` is set in the result, the text is only for read_module. */
UNWINDS Source input_read_lifted(Arena *arena, const char *path);
/* The bytes that this token stands for, which last as long as the context; `{0}` if it is no
 * stand-in. */
Str lifted_bytes(const Source *source, Str token);
/* How many more characters the file has than the text, between these positions. */
size_t lifted_between(const Source *source, const char *start, const char *end);

#endif
