/* split.c: a marker counts anywhere, and the rest of its line belongs to the next chunk. */
#include "driver/split.h"
#include "grammar/parse/parser.h"

static const char *find(Str text, Str wanted)
{
    return memmem(text.data, text.size, wanted.data, wanted.size);
}

bool split_next(Splitter *splitter, Source *chunk)
{
    if (splitter->finished)
        return false;
    if (splitter->chunks.count) {
        *chunk = splitter->chunks.items[splitter->taken++];
        splitter->finished = splitter->taken == splitter->chunks.count;
        return true;
    }
    *chunk = splitter->rest;
    bool may_split = splitter->marker && !is_bytecode(chunk->text);
    const char *marker = may_split ? find(chunk->text, str(splitter->marker)) : NULL;
    splitter->finished = !marker;
    if (marker) {
        chunk->text = str_between(chunk->text.data, marker);
        source_advance(&splitter->rest, marker + strlen(splitter->marker));
    }
    return true;
}

void warn_of_near_misses(Renderer *renderer, const Source *source, const char *marker)
{
    Str whole = str(marker), stem = {marker, whole.size - 2};
    Source rest = *source;
    for (const char *found; whole.size > 2 && (found = find(rest.text, stem));) {
        bool complete =
            str_starts_with(str_between(found, source->text.data + source->text.size), marker);
        source_advance(&rest, found + (complete ? whole.size : stem.size));
        if (!complete)
            render_in_input(renderer, rest.line, rest.column, SEVERITY_WARNING,
                            "near miss with file split marker");
    }
}
