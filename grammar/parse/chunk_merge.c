/* chunk_merge.c: join chunks that were read apart to the region that they belong to.
 *
 * Lists of uses and of predecessors come out in the order that one reader would have left, since
 * passes follow that order. */
#include "grammar/parse/chunk.h"
#include "ir/support/parallel.h"
#include <stdatomic.h>

enum { PARTS = 4 }; /* of the work on each chunk, to share among threads */

/* A chunk's values enter the main reader's table only if the region goes on after the chunks. Until
 * then, a name is looked for in each reader's own table. */
typedef struct Merge {
    Vec(const Reader *) readers; /* the main one, then those of consecutive chunks */
    atomic_bool *has_conflict;   /* for each of those */
    Vec(OpRun) runs;
    size_t work;
} Merge;

/* Whether the later reader has defined a name that the earlier has in scope, or awaits. */
static bool values_clash(const Name *earlier, const Name *later)
{
    return (earlier->value.count || earlier->value.forwards) && later->value.was_defined;
}

static Value *earlier_value(const Merge *merge, size_t index, const ForwardRef *use)
{
    while (index-- > 0) {
        const Reader *reader = merge->readers.items[index];
        const Name *name = find_name(reader, &reader->values, name_text(use->name));
        if (name && name->value.count)
            return use->result < name->value.count ? name->value.first - use->result : NULL;
    }
    return NULL;
}

static bool forwards_fit(const Merge *merge, size_t index, size_t part)
{
    const Reader *chunk = merge->readers.items[index];
    size_t count = chunk->all_forwards.count;
    for (size_t i = count * part / PARTS; i < count * (part + 1) / PARTS; i++) {
        ForwardRef *use = chunk->all_forwards.items[i];
        if (use->resolved)
            continue;
        use->earlier = earlier_value(merge, index, use);
        if (!use->earlier || use->earlier->type != use->placeholder.value.type)
            return false;
    }
    return true;
}

/* A chunk may define only new names, and use only those that it or an earlier reader defines. */
static Status check_values(UNUSED Context *ctx, void *data, size_t job)
{
    const Merge *merge = data;
    size_t index = 1 + job / PARTS, part = job % PARTS;
    const Reader **readers = merge->readers.items;
    bool fit = forwards_fit(merge, index, part);
    for (size_t i = 0; i < index && fit; i++)
        fit =
            !share_a_name(&readers[i]->values, &readers[index]->values, values_clash, part, PARTS);
    if (!fit)
        merge->has_conflict[index] = true;
    return true;
}

static bool labels_fit(const Reader *r, const Reader *chunk)
{
    for_each_item(hidden, &chunk->hidden_labels) {
        const Name *name = hidden->name, *earlier = find_name(r, &r->labels, name_text(name));
        if (name->label.block->region && earlier && earlier->label.scope == r->scope &&
            earlier->label.block->region)
            return false;
    }
    return true;
}

/* A chunk has seen only the aliases that the main reader had at the cut. */
static bool aliases_fit(const Reader *r, const Reader *chunk, uint32_t count_at_cut)
{
    return !share_a_name(&r->aliases, &chunk->aliases, NULL, 0, 1) &&
           (!chunk->has_missed_alias || r->aliases.count == count_at_cut);
}

/* A `loc` after a whole statement is a mistake, but the main reader would take it for the last op's
 * location. */
bool is_mergeable(const Chunk *chunk)
{
    return chunk->is_read && chunk->reader.word != TOKEN_LOC;
}

bool merge_distinct(Reader *r, const Reader *chunk)
{
    for_each_in_map(entry, chunk->identities.distinct) {
        const void *earlier = map_get(r->identities.distinct, entry->key);
        if (earlier && earlier != entry->value)
            return false;
    }
    for_each_in_map(entry, chunk->identities.distinct)
        map_put(r->ctx->lasting, r->identities.distinct, entry->key, entry->value);
    return true;
}

/* Replacing reverses their list, so doing it twice keeps their order. */
static void prepend_predecessors(Block *from, Block *to)
{
    Block reversed = {0};
    block_replace_uses(from, &reversed);
    block_replace_uses(&reversed, to);
}

static void merge_uses(const Reader *chunk)
{
    for_each_item(use, &chunk->all_forwards)
        if (!(*use)->resolved)
            value_prepend_uses(&(*use)->placeholder.value, (*use)->earlier);
}

static void merge_labels(Reader *r, const Reader *chunk)
{
    for_each_item(hidden, &chunk->hidden_labels) {
        Block *block = hidden->name->label.block;
        Name *label = adopt_label(r, name_text(hidden->name), block);
        if (label->label.block == block)
            continue;
        prepend_predecessors(block, label->label.block);
        if (block->region) {
            prepend_predecessors(label->label.block, block);
            label->label.block = block;
        }
    }
}

static void merge_blocks(Reader *r, Merge *merge, Region *region)
{
    Block *continued = region->first;
    assert(!continued->predecessors && !continued->arguments.count);
    if (continued->first)
        vec_push(r->arena, &merge->runs, ops_link_run(continued, current_block(r)));
    block_detach(continued);
    region_move_blocks(region, r->scope->region, NULL);
}

static Status settle_run(UNUSED Context *ctx, void *merge, size_t index)
{
    ops_settle_run(((const Merge *)merge)->runs.items[index]);
    return true;
}

static void define_merged_values(Reader *r, const Reader *chunk)
{
    for_each_item(name, &chunk->defined_values)
        define_values(r, name_text(*name), (*name)->value.first, (*name)->value.count);
}

static Merge check_chunks(Reader *r, const Chunk *chunk)
{
    Merge merge = {0};
    vec_push(r->arena, &merge.readers, r);
    for (const char *start = chunk->start; chunk && chunk->start == start && is_mergeable(chunk);
         chunk = chunk->next) {
        vec_push(r->arena, &merge.readers, &chunk->reader);
        merge.work += chunk->reader.values.count;
        start = chunk->reader.token.text.data;
    }
    size_t count = merge.readers.count;
    merge.has_conflict = arena_array(r->arena, atomic_bool, count);
    parallel_for(r->ctx, (count - 1) * PARTS, merge.work, check_values, &merge);
    return merge;
}

const Chunk *merge_chunks(Reader *r, const Chunk *first)
{
    Merge merge = check_chunks(r, first);
    const Chunk *last = NULL, *chunk = first;
    uint32_t alias_count = r->aliases.count;
    for (size_t i = 1; i < merge.readers.count; i++) {
        if (merge.has_conflict[i] || !labels_fit(r, &chunk->reader) ||
            !aliases_fit(r, &chunk->reader, alias_count) || !merge_distinct(r, &chunk->reader))
            break;
        move_names(r->arena, &chunk->reader.aliases, &r->aliases);
        merge_uses(&chunk->reader);
        merge_labels(r, &chunk->reader);
        merge_blocks(r, &merge, chunk->region);
        vec_push(r->arena, &r->all_deferred, chunk->reader.deferred);
        last = chunk;
        chunk = chunk->next;
    }
    parallel_for(r->ctx, merge.runs.count, merge.work, settle_run, &merge);
    if (last && last->reader.token.kind != TOKEN_RBRACE && last->reader.token.kind != TOKEN_END)
        for (chunk = first; chunk != last->next; chunk = chunk->next)
            define_merged_values(r, &chunk->reader);
    return last;
}
