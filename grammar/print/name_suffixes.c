/* name_suffixes.c: the set of names that are taken in the open regions, and suffixes such as `_0`
 * for names that clash. */
#include "grammar/print/names.h"

static uint32_t *bucket_of(Names *names, const TextName *name)
{
    return &names->buckets[name->hash & (names->bucket_count - 1)];
}

static void link_name(Names *names, uint32_t index)
{
    TextName *name = &names->text_names.items[index];
    name->next = *bucket_of(names, name);
    *bucket_of(names, name) = index + 1;
}

static uint32_t hash_name(const Names *names, const TextName *name)
{
    return (uint32_t)hash_bytes(names->text.start + name->offset, name->size, 0);
}

static void rebuild_table(Names *names, uint32_t least_buckets)
{
    while (names->bucket_count <= least_buckets)
        names->bucket_count = names->bucket_count ? 4 * names->bucket_count : 64;
    names->buckets = arena_array(names->arena, uint32_t, names->bucket_count);
    for_each_item(index, &names->taken)
        if (names->text_names.items[*index].next != UNLINKED)
            link_name(names, *index);
}

static void link_suffixed_names(Names *names)
{
    names->has_suffix_lookalike = true;
    for_each_item(index, &names->taken) {
        TextName *name = &names->text_names.items[*index];
        name->hash = hash_name(names, name);
        name->next = 0;
    }
    names->linked_count = names->taken.count;
    rebuild_table(names, names->linked_count);
}

void release_names(Names *names, uint32_t kept)
{
    while (names->taken.count > kept) {
        uint32_t index = vec_pop(&names->taken);
        const TextName *name = &names->text_names.items[index];
        if (name->next != UNLINKED) {
            assert(*bucket_of(names, name) == index + 1 && "chains are newest first");
            *bucket_of(names, name) = name->next;
            names->linked_count--;
        }
    }
}

static bool ends_in_suffix(Str text)
{
    size_t stem = text.size;
    while (stem && is_digit(text.data[stem - 1]))
        stem--;
    return stem && stem < text.size && text.data[stem - 1] == '_';
}

/* The N of `argN`, or -1 for any other text. */
static int64_t argument_number(Str text)
{
    if (!str_starts_with(text, "arg") || text.size == 3 || text.size > 13 ||
        (text.data[3] == '0' && text.size > 4))
        return -1;
    int64_t number = 0;
    for (size_t i = 3; i < text.size; i++) {
        if (!is_digit(text.data[i]))
            return -1;
        number = number * 10 + text.data[i] - '0';
    }
    return number;
}

/* Names such as `arg3` are not in the table: those below the argument counter are taken. */
static bool is_taken(Names *names, const TextName *name)
{
    Str text = spelling(names, name);
    int64_t argument = argument_number(text);
    names->has_argument_lookalike |= argument >= 0;
    if (argument >= 0 && argument < names->next.argument)
        return true;
    for (uint32_t link = *bucket_of(names, name); link;) {
        const TextName *other = &names->text_names.items[link - 1];
        if (other->hash == name->hash && str_equal(spelling(names, other), text))
            return true;
        link = other->next;
    }
    return false;
}

uint32_t take_free_name(Names *names, uint32_t offset)
{
    uint32_t stem_end = text_size(names);
    TextName name = {.offset = offset, .size = stem_end - offset};
    name.hash = hash_name(names, &name);
    if (!names->has_suffix_lookalike && ends_in_suffix(spelling(names, &name)))
        link_suffixed_names(names);
    if (names->linked_count >= names->bucket_count)
        rebuild_table(names, names->linked_count);
    while (name.next != UNLINKED && is_taken(names, &name)) {
        names->text.next = names->text.start + stem_end;
        put_char(&names->text, '_');
        put_unsigned(&names->text, names->next.clash++);
        name.size = text_size(names) - name.offset;
        if (names->has_suffix_lookalike)
            name.hash = hash_name(names, &name);
        else
            name.next = UNLINKED;
    }
    buffer_reserve(&names->text, STRIDE);
    uint32_t index = names->text_names.count;
    vec_push(names->arena, &names->text_names, name);
    vec_push(names->arena, &names->taken, index);
    if (name.next != UNLINKED) {
        link_name(names, index);
        names->linked_count++;
    }
    return make_mark(MARK_TEXT, index);
}
