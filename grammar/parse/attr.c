/* attr.c: make the builtin attributes. number.h reads numbers and elements. */
#include "grammar/parse/number.h"
#include "grammar/parse/reader.h"

static Attr make_string(Reader *r, Str token, Type type)
{
    if (!type || type->kind == TYPE_NONE)
        return name_attr(r, token);
    return attr_typed_string(r->ctx, unquoted(r, token), type);
}

Attr make_literal(Reader *r, const Literal *literal, Lexeme type)
{
    Parser *p = &r->parser;
    if (literal->kind == LITERAL_NUMBER || literal->kind == LITERAL_NEGATIVE)
        return read_number(p, literal->text, literal->kind == LITERAL_NEGATIVE, type.term,
                           parser_position(p));
    if (literal->kind == LITERAL_STRING)
        return make_string(r, literal->text, type.term);
    if (!type.term)
        parser_fail_expected(p, "expected ':'");
    if (literal->kind == LITERAL_DENSE)
        return read_dense(p, literal->start, literal->text, type.term);
    if (literal->kind == LITERAL_SPARSE)
        return read_sparse(p, literal->start, literal->text, type.term);
    return make_resource_elements(r, literal, type);
}

DictionaryEntry make_entry(Reader *r, Str key, Attr value)
{
    Attr name = name_attr(r, key);
    if (!name->size)
        fail(r, key.data, "expected valid attribute name");
    return (DictionaryEntry){{name, value}, key.data};
}

static void fail_at_repeated_key(Reader *r, const DictionaryEntryVec *entries)
{
    Map seen = {0};
    for_each_item(entry, entries)
        if (!map_add(r->scratch, &seen, entry->named.name))
            fail(r, entry->position, "duplicate key '%s' in dictionary attribute",
                 entry->named.name->data);
}

Attr make_dictionary(Reader *r, const char *start, const DictionaryEntryVec *entries)
{
    NamedAttr *named = arena_alloc(r->scratch, entries->count * sizeof *named);
    for (uint32_t i = 0; i < entries->count; i++)
        named[i] = entries->items[i].named;
    Attr dictionary = attr_dictionary(r->ctx, named, entries->count);
    /* A dictionary is sorted by name, so equal names are neighbours. */
    for (size_t i = 1; i < dictionary_count(dictionary); i++)
        if (dictionary_at(dictionary, i - 1).name == dictionary_at(dictionary, i).name)
            fail_at_repeated_key(r, entries);
    cache_bracketed(r, start, '}', dictionary);
    return dictionary;
}

int64_t stride_value(Reader *r, const char *start, Str token)
{
    uint64_t value;
    if (!integer_value(token, &value) || value > INT64_MAX)
        fail(r, start, "expected a 64-bit signed integer or '?'");
    return (int64_t)value;
}

Attr distinct_numbered(Context *ctx, const Identities *identities, uint64_t number, Attr referenced)
{
    Attr key = attr_integer(ctx, common(ctx)->i64, (int64_t)number);
    context_lock(ctx);
    Attr attr = map_get(identities->distinct, key);
    if (!attr) {
        attr = attr_distinct_from(ctx, identities->origin, number, referenced);
        map_put(ctx->lasting, identities->distinct, key, attr);
    }
    context_unlock(ctx);
    return attr;
}

Attr make_distinct(Reader *r, Str id, const char *position, Attr referenced)
{
    uint64_t number;
    if (!integer_value(id, &number))
        fail(r, id.data, "expected an unsigned 64-bit integer");
    Attr distinct = distinct_numbered(r->ctx, &r->identities, number, referenced);
    if (distinct->children[0] != referenced)
        fail(r, position, "referenced attribute does not match previous definition: %s",
             attr_text(r->ctx, distinct->children[0]));
    return distinct;
}
