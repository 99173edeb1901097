/* resource.c: `dense_resource<name>`, and the `{-# ... #-}` section that has the blobs. */
#include "grammar/parse/number.h"
#include "grammar/parse/reader.h"
#include "grammar/print/number.h"

Resource *resource_named(Context *ctx, Table *resources, Attr name)
{
    context_lock(ctx);
    Resource *resource = table_get(resources, attr_str(name));
    if (!resource) {
        resource = arena_copy(ctx->lasting, &(Resource){.name = name}, sizeof(Resource));
        table_put(ctx->lasting, resources, attr_str(name), resource);
    }
    context_unlock(ctx);
    return resource;
}

Attr make_resource_elements(Reader *r, const Literal *literal, Lexeme type)
{
    if (!type_is_shaped(type.term))
        fail(r, type.start, "`dense_resource` expected a shaped type");
    return attr_dense_resource(
        r->ctx, type.term,
        resource_named(r->ctx, r->identities.resources, name_attr(r, literal->text)));
}

void open_resource_section(Reader *r, Str key)
{
    r->in_external_resources = str_is(key, "external_resources");
    if (!r->in_external_resources && !str_is(key, "dialect_resources"))
        fail(r, key.data, "unknown key '%.*s' in file metadata dictionary", STR_ARGS(key));
}

void open_resource_group(Reader *r, Str key)
{
    if (r->in_external_resources)
        vec_push(r->arena, &r->external_resources, (ResourceGroup){.name = name_attr(r, key)});
    else if (!dialect_named(r->ctx, key)->registered)
        fail(r, key.data, "dialect '%.*s' is unknown", STR_ARGS(key));
    else if (!str_is(key, "builtin"))
        fail(r, r->token.text.data, "unexpected 'resource' section for dialect '%.*s'",
             STR_ARGS(key));
}

/* The value as it will be printed: a blob in capitals, another string with the usual escapes. */
static Attr external_value(Reader *r, Attr key, Str token)
{
    if (is_letter(*token.data))
        return attr_string(r->ctx, token);
    Buffer text = buffer_growing(r->scratch);
    if (*token.data != '"' || str_starts_with(token, "\"0x")) {
        Resource resource = {.name = key};
        read_resource_blob(&r->parser, &resource, token);
        print_resource_blob(&text, &resource);
    } else {
        print_resource_string(r->ctx, &text, name_attr(r, token));
    }
    return attr_string(r->ctx, buffer_text(&text));
}

void add_resource(Reader *r, Str key, Str value)
{
    if (!r->in_external_resources) {
        read_resource_blob(
            &r->parser, resource_named(r->ctx, r->identities.resources, name_attr(r, key)), value);
        return;
    }
    AttrVec *entries = &vec_last(&r->external_resources).entries;
    vec_push(r->arena, entries, name_attr(r, key));
    vec_push(r->arena, entries, external_value(r, vec_last(entries), value));
}

Attr external_resources(Reader *r)
{
    AttrVec groups = {0};
    for_each_item(group, &r->external_resources)
        if (group->entries.count) {
            vec_push(r->arena, &groups, group->name);
            vec_push(r->arena, &groups, attr_array(r->ctx, attrs_of(&group->entries)));
        }
    return groups.count ? attr_array(r->ctx, attrs_of(&groups)) : NULL;
}
