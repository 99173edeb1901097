/* resource.c: list the resources that a file names, and print them in its `{-# ... #-}` section. */
#include "grammar/print/number.h"
#include "grammar/print/state.h"
#include <stdlib.h>

typedef struct Mention {
    const Resource *resource;
    uint64_t order; /* its chunk, and in the low half its place in the list */
} Mention;

/* A fork takes its chunks in their order, so only its own first mention can be the first of all. */
void mention_resource(Printer *p, const Resource *resource)
{
    PrintState *state = state_of(p);
    Mentions *mentions = state->mentions;
    if (!map_add(state->arena, &state->resources_seen, resource))
        return;
    if (!mentions) {
        vec_push(state->arena, &state->resources, resource);
        return;
    }
    context_lock(p->ctx);
    mentions->arena->ctx = p->ctx;
    Mention mention = {resource, (uint64_t)state->chunk << 32 | mentions->all.count};
    vec_push(mentions->arena, &mentions->all, mention);
    context_unlock(p->ctx);
}

static int compare_mentions(const void *left, const void *right)
{
    uint64_t a = ((const Mention *)left)->order, b = ((const Mention *)right)->order;
    return (a > b) - (a < b);
}

void take_mentions(Printer *p, Mentions *mentions, size_t chunk_count)
{
    if (mentions->all.count)
        qsort(mentions->all.items, mentions->all.count, sizeof(Mention), compare_mentions);
    for_each_item(mention, &mentions->all)
        if (mention->order >> 32 < chunk_count)
            mention_resource(p, mention->resource);
}

/* The section, a kind of resource and a group are each opened at their first entry, so that empty
 * ones are left out. */
typedef struct Section {
    Printer *printer;
    const char *kind;
    Str group;
    bool is_open, kind_is_open, group_is_open;
} Section;

static void start_entry(Section *section, Str key)
{
    Printer *p = section->printer;
    print_text(p, section->is_open ? ",\n" : "\n{-#\n");
    if (!section->kind_is_open)
        put_format(p->out, "  %s: {\n", section->kind);
    if (!section->group_is_open) {
        print_text(p, "    ");
        print_keyword_or_string(p, section->group);
        print_text(p, ": {\n");
    }
    section->is_open = section->kind_is_open = section->group_is_open = true;
    print_text(p, "      ");
    print_keyword_or_string(p, key);
    print_text(p, ": ");
}

static void end_group(Section *section)
{
    if (section->group_is_open)
        print_text(section->printer, "\n    }");
    section->group_is_open = false;
}

static void end_kind(Section *section)
{
    end_group(section);
    if (section->kind_is_open)
        print_text(section->printer, "\n  }");
    section->kind_is_open = false;
}

static bool is_too_long(const Printer *p, size_t characters)
{
    int64_t limit = p->options.elide_resources_above;
    return limit >= 0 && characters > (uint64_t)limit;
}

static void print_blob_entry(Section *section, const Resource *resource)
{
    size_t characters = strlen("\"0x\"") + 2 * (sizeof resource->alignment + resource->blob.size);
    if (!resource->blob.data || is_too_long(section->printer, characters))
        return;
    start_entry(section, attr_str(resource->name));
    print_resource_blob(section->printer->out, resource);
}

static void print_external_group(Section *section, Attr name, Attr entries)
{
    section->group = attr_str(name);
    for (size_t i = 0; i < entries->count; i += 2) {
        Str value = attr_str(entries->children[i + 1]);
        if (is_too_long(section->printer, value.size))
            continue;
        start_entry(section, attr_str(entries->children[i]));
        put_str(section->printer->out, value);
    }
    end_group(section);
}

void print_resources(Printer *p, Attr groups)
{
    Section section = {.printer = p, .kind = "dialect_resources", .group = str("builtin")};
    require_distinct_names(p->ctx, state_of(p)->resources.items, state_of(p)->resources.count);
    for_each_item(resource, &state_of(p)->resources)
        print_blob_entry(&section, *resource);
    end_kind(&section);
    section.kind = "external_resources";
    for (size_t i = 0; groups && i < groups->count; i += 2)
        print_external_group(&section, groups->children[i], groups->children[i + 1]);
    end_kind(&section);
    if (section.is_open)
        print_text(p, "\n#-}\n");
}
