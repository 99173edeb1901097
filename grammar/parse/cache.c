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
    r->recent_tags = arena_array(r->arena, uint16_t, r->spelling_mask + 1);
    r->op_spelling_mask = cache_slots(wanted, MOST_OP_SPELLINGS) - 1;
    r->op_spellings = arena_array(r->arena, OpSpelling, r->op_spelling_mask + 1);
}

typedef struct Place {
    uint32_t index;
    uint16_t tag;
} Place;

static Place place_of(const Reader *r, const char *start, const char *end)
{
    uint64_t hash = hash_bytes(start, (size_t)(end - start), 0);
    return (Place){(uint32_t)hash & r->spelling_mask, (uint16_t)(hash >> 48)};
}

/* The spelling at `place`, if the text goes on with it from `start`. */
static const Spelling *recall(const Reader *r, const Spelling *table, Place place,
                              const char *start)
{
    const Spelling *slot = &table[place.index];
    bool same = slot->tag == place.tag && slot->text && slot->size <= (size_t)(r->end - start) &&
                memcmp(slot->text, start, slot->size) == 0;
    return same ? slot : NULL;
}

static const char *find_near(const Reader *r, const char *start, char wanted)
{
    size_t rest = (size_t)(r->end - start);
    return memchr(start, wanted, rest < LONGEST_KEY ? rest : LONGEST_KEY);
}

const Spelling *recall_bracketed(Reader *r, const char *start, char closer)
{
    const char *key_end = find_near(r, start, closer);
    const Spelling *known =
        key_end ? recall(r, r->spellings, place_of(r, start, key_end), start) : NULL;
    return known && known->is_bracketed ? known : NULL;
}

static const Spelling *scored(Luck *luck, const Spelling *known)
{
    if (known)
        note_hit(luck);
    return known;
}

const Spelling *recall_dictionary(Reader *r, const char *start)
{
    Luck *luck = &r->dictionary_luck;
    return is_worth_trying(luck) ? scored(luck, recall_bracketed(r, start, '}')) : NULL;
}

/* Text that comes only once would push out text that repeats, such as a function's types. */
static bool is_repeated(Reader *r, Place place)
{
    bool repeated = r->recent_tags[place.index] == place.tag;
    r->recent_tags[place.index] = place.tag;
    return repeated;
}

bool has_come_before(Reader *r, Str text)
{
    return text.size <= LONGEST_KEY &&
           is_repeated(r, place_of(r, text.data, text.data + text.size));
}

void remember_bracketed(Reader *r, const char *start, char closer, Attr term)
{
    size_t size = (size_t)(r->consumed - start);
    const char *key_end = find_near(r, start, closer);
    if (!key_end || size > UINT32_MAX)
        return;
    Place place = place_of(r, start, key_end);
    if (attr_is_type(term) || is_repeated(r, place))
        r->spellings[place.index] = (Spelling){start, (uint32_t)size, place.tag, true, term, NULL};
}

const Spelling *recall_exact(Reader *r, Str text)
{
    if (text.size > LONGEST_KEY)
        return NULL;
    const Spelling *known =
        recall(r, r->spellings, place_of(r, text.data, text.data + text.size), text.data);
    return known && known->size == text.size ? known : NULL;
}

void remember_exact(Reader *r, Str text, Attr term)
{
    if (text.size > LONGEST_KEY)
        return;
    Place place = place_of(r, text.data, text.data + text.size);
    r->spellings[place.index] =
        (Spelling){text.data, (uint32_t)text.size, place.tag, false, term, NULL};
}

const Spelling *recall_signature(Reader *r, const char *start)
{
    const char *end = is_worth_trying(&r->signature_luck) ? find_near(r, start, '\n') : NULL;
    if (!end)
        return NULL;
    if (end[-1] == ')') {
        const char *open = memrchr(start, '(', (size_t)(end - start));
        if (open - start > 4 && memcmp(open - 4, " loc", 4) == 0)
            end = open - 4;
    }
    return scored(&r->signature_luck, recall_exact(r, str_between(start, end)));
}

/* An entry is filed under its text up to a comma or a brace, but takes in a list of numbers. */
static const char *entry_key_end(const Reader *r, const char *start)
{
    const char *end = find_near(r, start, ',');
    if (end && end[1] == ' ' && is_digit(end[2]))
        end = find_near(r, start, ']');
    const char *brace = end ? memchr(start, '}', (size_t)(end - start)) : find_near(r, start, '}');
    return brace ? brace : end;
}

const Spelling *recall_entry(Reader *r, const char *start)
{
    const char *key_end = entry_key_end(r, start);
    if (!key_end)
        return NULL;
    Place place = place_of(r, start, key_end);
    const Spelling *known = recall(r, r->entries, place, start);
    if (known && (start[known->size] == ',' || start[known->size] == '}'))
        return known;
    if (is_repeated(r, place))
        r->repeated_entry = start;
    return NULL;
}

void remember_entry(Reader *r, const char *start, NamedAttr entry)
{
    size_t size = (size_t)(r->consumed - start);
    if (start != r->repeated_entry || size > LONGEST_KEY)
        return;
    Place place = place_of(r, start, entry_key_end(r, start));
    r->entries[place.index] =
        (Spelling){start, (uint32_t)size, place.tag, false, entry.value, entry.name};
}

OpSpelling *op_spelling_slot(Reader *r, Str text)
{
    return &r->op_spellings[hash_bytes(text.data, text.size, 0) & r->op_spelling_mask];
}
