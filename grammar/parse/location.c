/* location.c: written locations. One that ends an op may be an alias that is defined later. */
#include "grammar/parse/reader.h"
#include "ir/support/parallel.h"

uint32_t position_number(Reader *r, Lexeme token, const char *what)
{
    uint64_t number;
    if (!is_digit(*token.start) || !integer_value(lexeme_text(token), &number) ||
        number > UINT32_MAX)
        fail_before(r, token.start, "expected integer %s number in FileLineColRange", what);
    return (uint32_t)number;
}

FileRange point_at(const char *colon)
{
    uint32_t numbers[2] = {0};
    for (size_t i = 0; i < countof(numbers); i++)
        for (colon++; is_digit(*colon); colon++)
            numbers[i] = 10 * numbers[i] + (uint32_t)(*colon - '0');
    return (FileRange){numbers[0], numbers[1], numbers[0], numbers[1]};
}

Attr as_location(Reader *r, Attr attr)
{
    if (!attr_is_location(attr))
        fail(r, r->token.text.data, "expected location attribute, but got%s",
             attr_text(r->ctx, attr));
    return attr;
}

static Attr aliased_location(Reader *r, const Name *alias, const char *position)
{
    if (!attr_is_location(alias->alias))
        fail(r, position, "expected location, but found '%s'", attr_text(r->ctx, alias->alias));
    return alias->alias;
}

WrittenLoc location_alias(Reader *r, Str name)
{
    const Name *defined = find_alias(r, name);
    if (defined)
        return (WrittenLoc){.location = aliased_location(r, defined, name.data)};
    return (WrittenLoc){.alias = name_entry(r, &r->deferred.aliases, name)};
}

static void set_loc(Reader *r, Loc *target, WrittenLoc loc)
{
    assert(!loc.location || !loc.alias);
    if (loc.location)
        *target = loc_of_attr(loc.location);
    else if (loc.alias)
        vec_push(r->arena, &r->deferred.locs, (DeferredLoc){target, loc.alias});
}

/* An op's mark is the index of its deferred location, if it has one. The parser marks only ops that
 * it has just made, so it need not reserve the marks. */
static DeferredLoc *deferred_loc_of(Reader *r, const Op *op)
{
    bool has_one =
        op->mark < r->deferred.locs.count && r->deferred.locs.items[op->mark].target == &op->loc;
    return has_one ? &r->deferred.locs.items[op->mark] : NULL;
}

void parser_locate_op(Parser *p, Op *op, WrittenLoc loc)
{
    Reader *r = reader_of(p);
    if (!loc.location && !loc.alias)
        return;
    DeferredLoc *shared = deferred_loc_of(r, op);
    if (shared)
        shared->alias = NULL;
    op->mark = r->deferred.locs.count;
    set_loc(r, &op->loc, loc);
}

void parser_locate_argument(Parser *p, Value *argument, WrittenLoc loc)
{
    set_loc(reader_of(p), &((Argument *)argument)->loc, loc);
}

void parser_share_loc(Parser *p, Op *op, const Op *from)
{
    const DeferredLoc *deferred = deferred_loc_of(reader_of(p), from);
    op->loc = from->loc;
    if (deferred)
        parser_locate_op(p, op, (WrittenLoc){.alias = deferred->alias});
}

/* The `text` of a deferred alias points at its first use. Either name may be NULL. */
static const Name *used_first(const Name *a, const Name *b)
{
    return a && (!b || a->text < b->text) ? a : b;
}

/* `defined` may be NULL. */
static void resolve_decade(DeferredLocs *deferred, const Decade *used, const Decade *defined)
{
    for (size_t i = 0; i < used->count; i++) {
        Name *name = used->names[i];
        if (!name)
            continue;
        name->alias = defined && defined->names[i] ? defined->names[i]->alias : NULL;
        if (!attr_is_location(name->alias))
            deferred->unusable = used_first(deferred->unusable, name);
    }
}

static Status resolve_list(UNUSED Context *ctx, void *data, size_t index)
{
    const Reader *r = data;
    DeferredLocs *deferred = &r->all_deferred.items[index];
    for_each_decade(used, &deferred->aliases)
        resolve_decade(deferred, used, find_same_decade(&r->aliases, used));
    for_each_item(loc, &deferred->locs)
        if (loc->alias && !deferred->unusable)
            *loc->target = loc_of_attr(loc->alias->alias);
    return true;
}

void resolve_deferred_locs(Reader *r)
{
    vec_push(r->arena, &r->all_deferred, r->deferred);
    size_t work = 0;
    for_each_item(deferred, &r->all_deferred)
        work += deferred->locs.count;
    parallel_for(r->ctx, r->all_deferred.count, work, resolve_list, r);
    const Name *unusable = NULL;
    for_each_item(deferred, &r->all_deferred)
        unusable = used_first(unusable, deferred->unusable);
    if (unusable && !unusable->alias)
        fail(r, unusable->text, "operation location alias was never defined");
    if (unusable)
        aliased_location(r, unusable, unusable->text);
}
