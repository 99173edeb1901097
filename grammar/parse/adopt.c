/* adopt.c: join stretches that were read apart to the region that they belong to.
 *
 * Lists of uses and of predecessors come out in the order that one reader would have left, since
 * passes follow that order. */
#include "grammar/parse/stretch.h"

#define for_each_name(name, names)                                                                 \
    for (uint32_t name##_bucket = 0; name##_bucket < (names)->capacity; name##_bucket++)           \
        for (Name *name = (names)->buckets[name##_bucket]; name; name = name->next)

/* The names of adopted stretches stay in their own tables until it is known that they are needed.
 */
typedef struct Adoption {
    Reader *r;
    const Stretch *stretches;
    size_t count; /* adopted so far */
} Adoption;

/* The earlier definition that is in scope, or else an earlier use that awaits one; or NULL. */
static const Name *earlier_meaning(const Adoption *adoption, const Name *name)
{
    for (size_t i = adoption->count; i-- > 0;) {
        const Name *earlier = find_same_name(&adoption->stretches[i].reader.values, name);
        if (earlier && earlier->value.count)
            return earlier;
    }
    const Name *earlier = find_same_name(&adoption->r->values, name);
    return earlier && (earlier->value.count || earlier->value.forwards) ? earlier : NULL;
}

/* Each name must be either new, or only used and already defined. */
static bool values_fit(const Adoption *adoption, const Reader *stretch)
{
    size_t open = 0;
    for_each_item(forward, &stretch->all_forwards)
        open += !(*forward)->resolved;
    for_each_name(name, &stretch->values) {
        const Name *earlier = earlier_meaning(adoption, name);
        if (name->position && earlier)
            return false;
        for (const Forward *use = name->value.forwards; use; use = use->next, open--)
            if (!earlier || use->result >= earlier->value.count ||
                (earlier->value.first - use->result)->type != use->placeholder.value.type)
                return false;
    }
    return open == 0;
}

static bool labels_fit(const Reader *r, const Reader *stretch)
{
    for_each_item(hidden, &stretch->hidden_labels) {
        const Name *name = hidden->name, *earlier = find_same_name(&r->labels, name);
        if (name->label.block->region && earlier && earlier->label.scope == r->scope &&
            earlier->label.block->region)
            return false;
    }
    return true;
}

/* Resources and distinct attributes have identities that only the main reader knows. */
static bool can_adopt(const Adoption *adoption, const Stretch *stretch)
{
    const Reader *reader = &stretch->reader;
    return stretch->is_read && !reader->resources.count && !reader->distinct.count &&
           (!adoption->count || stretch[-1].reader.token.text.data == stretch->start) &&
           values_fit(adoption, reader) && labels_fit(adoption->r, reader);
}

/* Each move reverses a list, so two keep its order. */
static void prepend_uses(Value *from, Value *to)
{
    Value reversed = {0};
    value_replace_uses(from, &reversed);
    value_replace_uses(&reversed, to);
}

static void prepend_predecessors(Block *from, Block *to)
{
    Block reversed = {0};
    block_replace_uses(from, &reversed);
    block_replace_uses(&reversed, to);
}

static void adopt_uses(const Adoption *adoption, const Reader *stretch)
{
    for_each_item(item, &stretch->all_forwards) {
        Forward *use = *item;
        if (!use->resolved)
            prepend_uses(&use->placeholder.value,
                         earlier_meaning(adoption, use->name)->value.first - use->result);
    }
}

static void adopt_labels(Reader *r, const Reader *stretch)
{
    for_each_item(hidden, &stretch->hidden_labels) {
        Block *block = hidden->name->label.block;
        Name *label = local_label(r, (Str){hidden->name->position, hidden->name->size});
        prepend_predecessors(block, label->label.block);
        if (block->region) {
            prepend_predecessors(label->label.block, block);
            label->label.block = block;
        }
    }
}

static void adopt_deferred_locs(Reader *r, const Reader *stretch)
{
    for_each_name(name, &stretch->aliases)
        name->adopted = location_alias(r, (Str){name->position, name->size}).alias;
    vec_reserve(r->arena, &r->deferred_locs,
                (size_t)r->deferred_locs.count + stretch->deferred_locs.count);
    for_each_item(deferred, &stretch->deferred_locs)
        if (deferred->alias)
            set_loc(r, deferred->target, (WrittenLoc){.alias = deferred->alias->adopted});
}

static void adopt_blocks(Reader *r, Region *region)
{
    Block *continued = region->first;
    ops_move_tail(continued->first, current_block(r), NULL);
    block_detach(continued);
    region_move_blocks(region, r->scope->region, NULL);
}

static void define_adopted_values(Reader *r, const Reader *stretch)
{
    for_each_item(name, &stretch->defined_values)
        define_values(r, (Str){(*name)->position, (*name)->size}, (*name)->value.first,
                      (*name)->value.count);
}

size_t adopt_stretches(Reader *r, Stretch *stretches, size_t count)
{
    Adoption adoption = {r, stretches, 0};
    for (; adoption.count < count && can_adopt(&adoption, &stretches[adoption.count]);
         adoption.count++) {
        const Stretch *stretch = &stretches[adoption.count];
        adopt_uses(&adoption, &stretch->reader);
        adopt_labels(r, &stretch->reader);
        adopt_deferred_locs(r, &stretch->reader);
        adopt_blocks(r, stretch->region);
    }
    if (adoption.count && stretches[adoption.count - 1].reader.token.kind != TOKEN_RBRACE)
        for (size_t i = 0; i < adoption.count; i++)
            define_adopted_values(r, &stretches[i].reader);
    return adoption.count;
}
