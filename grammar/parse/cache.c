/* cache.c: what recent spellings meant, so that text which repeats is not parsed again.
 *
 * The caches are direct-mapped, which keeps them cheap when nothing repeats. A bracketed phrase
 * is filed under its text up to the first closing bracket, so finding it needs no balancing. */
#include "grammar/parse/reader.h"

enum {
    LONGEST_KEY = 1024,
    MOST_SPELLINGS = 4096,
    MOST_OP_SPELLINGS = 512,
    BYTES_PER_SPELLING = 64, /* of input */
};

uint32_t cache_slots(size_t wanted, uint32_t most)
{
    uint32_t count = 4;
    while (count < most && count < wanted)
        count *= 2;
    return count;
}

void cache_open(Reader *r)
{
    size_t wanted = r->source.text.size / BYTES_PER_SPELLING;
    templates_open(r);
    r->spelling_mask = cache_slots(wanted, MOST_SPELLINGS) - 1;
    r->spellings = arena_array(r->arena, Spelling, r->spelling_mask + 1);
    r->entries = arena_array(r->arena, Spelling, r->spelling_mask + 1);
    r->op_spelling_mask = cache_slots(wanted, MOST_OP_SPELLINGS) - 1;
    r->op_spellings = arena_array(r->arena, OpSpelling, r->op_spelling_mask + 1);
}

static Spelling *slot_of(Reader *r, Str key)
{
    return &r->spellings[hash_bytes(key.data, key.size, 0) & r->spelling_mask];
}

static const char *find_near(const Reader *r, const char *start, char wanted)
{
    size_t rest = (size_t)(r->end - start);
    return memchr(start, wanted, rest < LONGEST_KEY ? rest : LONGEST_KEY);
}

const Spelling *recall_bracketed(Reader *r, const char *start, char closer)
{
    const char *key_end = find_near(r, start, closer);
    if (!key_end)
        return NULL;
    const Spelling *slot = slot_of(r, str_between(start, key_end));
    bool same = slot->is_bracketed && slot->size <= (size_t)(r->end - start) &&
                memcmp(slot->text, start, slot->size) == 0;
    return same ? slot : NULL;
}

void remember_bracketed(Reader *r, const char *start, char closer, Attr term)
{
    size_t size = (size_t)(r->consumed - start);
    const char *key_end = find_near(r, start, closer);
    if (key_end && size <= UINT32_MAX)
        *slot_of(r, str_between(start, key_end)) =
            (Spelling){start, (uint32_t)size, true, term, NULL};
}

const Spelling *recall_exact(Reader *r, Str text)
{
    if (text.size > LONGEST_KEY)
        return NULL;
    const Spelling *slot = slot_of(r, text);
    return str_equal((Str){slot->text, slot->size}, text) ? slot : NULL;
}

void remember_exact(Reader *r, Str text, Attr term)
{
    if (text.size <= LONGEST_KEY)
        *slot_of(r, text) = (Spelling){text.data, (uint32_t)text.size, false, term, NULL};
}

const Spelling *recall_signature(Reader *r, const char *start)
{
    const char *end = find_near(r, start, '\n');
    if (!end)
        return NULL;
    if (end[-1] == ')') {
        const char *open = memrchr(start, '(', (size_t)(end - start));
        if (open - start > 4 && memcmp(open - 4, " loc", 4) == 0)
            end = open - 4;
    }
    return recall_exact(r, str_between(start, end));
}

/* An entry is filed under its text up to a comma or a brace, but takes in a list of numbers. */
static Spelling *entry_slot(Reader *r, const char *start)
{
    const char *end = find_near(r, start, ',');
    if (end && end[1] == ' ' && is_digit(end[2]))
        end = find_near(r, start, ']');
    const char *brace = end ? memchr(start, '}', (size_t)(end - start)) : find_near(r, start, '}');
    if (brace)
        end = brace;
    return end ? &r->entries[hash_bytes(start, (size_t)(end - start), 0) & r->spelling_mask] : NULL;
}

const Spelling *recall_entry(Reader *r, const char *start)
{
    const Spelling *slot = entry_slot(r, start);
    if (!slot || !slot->text || slot->size > (size_t)(r->end - start))
        return NULL;
    bool is_whole = start[slot->size] == ',' || start[slot->size] == '}';
    return is_whole && memcmp(slot->text, start, slot->size) == 0 ? slot : NULL;
}

void remember_entry(Reader *r, const char *start, NamedAttr entry)
{
    size_t size = (size_t)(r->consumed - start);
    Spelling *slot = size <= LONGEST_KEY ? entry_slot(r, start) : NULL;
    if (slot)
        *slot = (Spelling){start, (uint32_t)size, false, entry.value, entry.name};
}

OpSpelling *op_spelling_slot(Reader *r, Str text)
{
    return &r->op_spellings[hash_bytes(text.data, text.size, 0) & r->op_spelling_mask];
}
