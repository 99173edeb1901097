/* cache.c: the spelling cache, from the text of a type or an attribute to the term that it gave.
 *
 * It assumes that equal text means the same term throughout one parse. That holds because an alias
 * cannot be redefined; the exceptions are marked with `last_uncacheable`.
 *
 * The table is direct-mapped, which keeps it cheap when nothing repeats. A bracketed phrase is
 * hashed up to its first closing bracket only, so a lookup need not balance brackets. */
#include "grammar/parse/reader.h"
#include "ir/support/limits.h"

enum {
    LONGEST_KEY = 1024,
    MOST_SPELLINGS = 4096,
    MOST_OP_NAMES = 2048,
    BYTES_PER_SPELLING = 64, /* of input */
};

uint32_t cache_slots(size_t wanted, uint32_t most)
{
    uint32_t count = 4;
    while (count < most && count < wanted)
        count *= 2;
    return count;
}

void caches_open(Reader *r)
{
    size_t wanted = r->source.text.size / BYTES_PER_SPELLING;
    r->spelling_mask = cache_slots(wanted, MOST_SPELLINGS) - 1;
    r->spellings = arena_array(r->arena, Spelling, r->spelling_mask + 1);
    r->op_name_mask = cache_slots(wanted, MOST_OP_NAMES) - 1;
    r->op_names = arena_array(r->arena, CachedOpName, r->op_name_mask + 1);
    templates_open(r);
}

/* The bodies of dialect symbols count towards the nesting limit as they are read. A hit inside one
 * would skip levels, and so decide whether the limit is reported. */
static bool is_bypassed(const Reader *r)
{
    return r->symbol_depth || (CHECKED && r->is_rechecking);
}

static uint16_t tag_of(uint64_t hash)
{
    return (uint16_t)(hash >> 48);
}

/* The entry for `key`, if the source goes on with all of the entry's text from the key's start. */
static const Spelling *lookup(const Reader *r, Str key)
{
    if (is_bypassed(r))
        return NULL;
    uint64_t hash = hash_bytes(key.data, key.size, 0);
    const Spelling *slot = &r->spellings[hash & r->spelling_mask];
    bool is_hit = slot->tag == tag_of(hash) && slot->text &&
                  slot->size <= (size_t)(r->end - key.data) &&
                  memcmp(slot->text, key.data, slot->size) == 0;
    return is_hit ? slot : NULL;
}

static void insert(Reader *r, Str key, Str text, bool is_bracketed, Attr term)
{
    if (is_bypassed(r) || r->last_uncacheable >= text.data || text.size > UINT32_MAX)
        return;
    uint64_t hash = hash_bytes(key.data, key.size, 0);
    r->spellings[hash & r->spelling_mask] =
        (Spelling){text.data, (uint32_t)text.size, tag_of(hash), is_bracketed, .term = term};
}

static const char *find_key_end(const Reader *r, const char *start, char closer)
{
    size_t rest = (size_t)(r->end - start);
    return memchr(start, closer, rest < LONGEST_KEY ? rest : LONGEST_KEY);
}

const Spelling *lookup_bracketed(const Reader *r, const char *start, char closer)
{
    const char *key_end = find_key_end(r, start, closer);
    const Spelling *hit = key_end ? lookup(r, str_between(start, key_end)) : NULL;
    return hit && hit->is_bracketed ? hit : NULL;
}

void cache_bracketed(Reader *r, const char *start, char closer, Attr term)
{
    assert(r->consumed[-1] == closer);
    const char *key_end = find_key_end(r, start, closer);
    if (key_end)
        insert(r, str_between(start, key_end), str_between(start, r->consumed), true, term);
}

const Spelling *lookup_exact(const Reader *r, Str text)
{
    const Spelling *hit = text.size <= LONGEST_KEY ? lookup(r, text) : NULL;
    return hit && hit->size == text.size ? hit : NULL;
}

void cache_exact(Reader *r, Str text, Attr term)
{
    if (text.size <= LONGEST_KEY)
        insert(r, text, text, false, term);
}

bool has_missed_before(Reader *r, Str text)
{
    uint64_t hash = hash_bytes(text.data, text.size, 0);
    uint8_t *last = &r->spellings[hash & r->spelling_mask].last_miss, before = *last;
    *last = (uint8_t)tag_of(hash);
    return *last == before;
}

const Spelling *lookup_signature(const Reader *r, const char *start)
{
    const char *end = find_key_end(r, start, '\n');
    if (!end)
        return NULL;
    end = before_trailing_loc(start, end);
    const Spelling *hit = lookup_exact(r, str_between(start, end));
    /* A `<` on the next line would go on with a result type such as `!dialect.name`. */
    return hit && (end[-1] == '>' || *skip_blanks(r, end) != '<') ? hit : NULL;
}

/* Returns its end, or NULL. Nothing else that is cached as bracketed starts with a letter. */
static const char *add_cached_type(Reader *r, const char *at, AttrVec *types)
{
    const Spelling *hit = is_letter(*at) ? lookup_bracketed(r, at, '>') : NULL;
    if (!hit || hit->term->depth == LIMIT_NESTING)
        return NULL;
    vec_push(r->scratch, types, hit->term);
    return at + hit->size;
}

const char *lookup_types(Reader *r, const char *start)
{
    AttrVec types = {0};
    const char *at = add_cached_type(r, start + strlen("("), &types);
    while (at && at[0] == ',' && at[1] == ' ')
        at = add_cached_type(r, at + strlen(", "), &types);
    if (!at || !str_starts_with(str_between(at, r->end), ") -> ") ||
        !(at = add_cached_type(r, at + strlen(") -> "), &types)))
        return NULL;
    r->cached_types = make_signature(r, start, (Types){types.items, types.count - 1},
                                     (Types){&vec_last(&types), 1});
    return at;
}

/* A guess at where the entry ends: at a brace, or at a comma that a name follows. */
const Spelling *lookup_entry(const Reader *r, const char *start)
{
    const char *brace = find_key_end(r, start, '}'), *end = start;
    if (!brace)
        return NULL;
    do
        end = memchr(end + 1, ',', (size_t)(brace - end));
    while (end && !(end[1] == ' ' && (is_letter(end[2]) || end[2] == '_')));
    return lookup_exact(r, str_between(start, end ? end : brace));
}

void cache_entry(Reader *r, DictionaryEntry entry)
{
    Str text = str_between(entry.position, r->consumed);
    if ((*r->consumed == ',' || *r->consumed == '}') && text.size <= LONGEST_KEY &&
        entry.named.value->depth < LIMIT_NESTING && has_missed_before(r, text))
        cache_exact(r, text, attr_dictionary(r->ctx, &entry.named, 1));
}

/* Only an entry both starts with a name and gives a dictionary. */
void recheck_spelling(Reader *r, Str text, Attr cached)
{
    begin_recheck(r, text.data);
    bool is_entry = r->token.kind == TOKEN_ID && cached->kind == ATTR_DICTIONARY;
    read_phrase(r, is_entry ? TOKEN_WANT_ENTRY : TOKEN_WANT_ATTR);
    assert(r->result.term == cached && r->consumed == text.data + text.size);
    end_recheck(r);
}
