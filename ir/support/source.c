/* source.c: keep track of the place in a file while its text is cut up. */
#include "ir/support/source.h"

void source_advance(Source *source, const char *position)
{
    const char *at = source->text.data, *newline;
    if (!source->line)
        source->line = source->column = 1;
    while ((newline = memchr(at, '\n', (size_t)(position - at)))) {
        source->line++;
        source->column = 1;
        at = newline + 1;
    }
    source->column += (uint32_t)(position - at);
    source->text = str_between(position, source->text.data + source->text.size);
}
