/* template.c: make an op from an earlier one whose line differs only in the names of its values.
 *
 * A line's key is its text from the op's name on, without the names of values and without a
 * trailing location. The cache assumes that only two other things can change what the line
 * means: the default dialect, and the token after the op. Both are compared too.
 *
 * A template is made only when its key comes a second time, so text that never repeats pays for
 * little more than hashing. */
#include "grammar/parse/reader.h"
#include "ir/ops/op_key.h"
#include "ir/support/buffer.h"

enum {
    LONGEST_LINE = 1024,
    LONGEST_KEY = LONGEST_LINE + 2,
    MOST_TEMPLATES = 4096,
    BYTES_PER_TEMPLATE = THRESHOLD(512, 16),
    SMALLEST_INPUT = THRESHOLD(2048, 64),
    MOST_MISSES = 512,
    MISSES_PER_HIT = 8,
    SKIPS_PER_LOOKUP = 16,
    NO_USE = UINT8_MAX,
};

typedef struct Template {
    Attr default_dialect;
    char *key;
    uint32_t key_size, key_capacity;
    OpKey op;
    uint8_t order[OP_KEY_TYPES]; /* for each operand, which use in the text it is */
} Template;

/* An op's line, from its name on. */
typedef struct OpLine {
    const char *start, *op_end; /* a location may follow */
    const char *end;
    const char *next_token; /* the first one on a later line */
    Template **slot;        /* where to keep the op once it has been read, or NULL */
    ValueName uses[OP_KEY_TYPES];
    uint32_t use_count, key_size;
    char key[LONGEST_KEY + STRIDE];
} OpLine;

/* Where lines never repeat, looking each one up would be a tenth of the parser's work. So after
 * MOST_MISSES that no hits have made up for, most lookups are skipped. */
typedef struct HitRate {
    uint32_t misses, skipped;
} HitRate;

typedef struct TemplateCache {
    Template **slots;
    uint32_t *hashes; /* of the last key that came to each slot */
    uint32_t mask;
    HitRate hit_rate;
    OpLine line; /* the last one looked up */
} TemplateCache;

void templates_open(Reader *r)
{
    if (r->source.text.size < SMALLEST_INPUT || r->options.allow_unknown_syntax)
        return;
    uint32_t count = cache_slots(r->source.text.size / BYTES_PER_TEMPLATE, MOST_TEMPLATES);
    r->templates = arena_new(r->arena, TemplateCache);
    r->templates->slots = arena_array(r->arena, Template *, count);
    r->templates->hashes = arena_array(r->arena, uint32_t, count);
    r->templates->mask = count - 1;
}

/* Looking up a line */

/* A lookup counts as a miss until count_hit. */
static bool should_look_up(HitRate *rate)
{
    if (rate->misses == MOST_MISSES)
        return ++rate->skipped % SKIPS_PER_LOOKUP == 0;
    rate->misses++;
    return true;
}

static void count_hit(HitRate *rate)
{
    rate->misses -= rate->misses < MISSES_PER_HIT ? rate->misses : MISSES_PER_HIT;
}

/* False if the line is too long, opens a region, or is too near the end for append_key. */
static bool find_line_end(Reader *r, OpLine *line)
{
    move_to_line(r, line->start);
    const char *end = r->line_end - (r->line_end[-1] == '\r');
    if (end - line->start >= LONGEST_LINE || r->end - end < STRIDE || end[-1] == '{')
        return false;
    line->end = end;
    line->op_end = before_trailing_loc(line->start, end);
    line->next_token = skip_blanks(r, end);
    return true;
}

/* The token after the op is in the key, because a format with an optional end may take it. No
 * keyword of a format has a dot, so one "." stands for all op names that have one. */
static Str key_of_next_token(const OpLine *line)
{
    if (line->op_end != line->end)
        return str("loc");
    const char *end = match_word(line->next_token);
    if (!end)
        return (Str){line->next_token, 1};
    Str word = str_between(line->next_token, end);
    return memchr(word.data, '.', word.size) ? str(".") : word;
}

/* For a part of the line. */
static void append_key(OpLine *line, Str text)
{
    assert(line->key_size + text.size <= LONGEST_KEY);
    copy_padded(line->key + line->key_size, text.data, text.size);
    line->key_size += (uint32_t)text.size;
}

/* Collects the line's uses of values too. False if they or the key do not fit. */
static bool make_key(OpLine *line)
{
    const char *at = line->start;
    line->key_size = line->use_count = 0;
    for (const char *sigil; (sigil = memchr(at, '%', (size_t)(line->op_end - at)));) {
        if (line->use_count == OP_KEY_TYPES)
            return false;
        append_key(line, str_between(at, sigil + 1));
        at = match_use(sigil, &line->uses[line->use_count++]);
        if (!at)
            return false;
    }
    append_key(line, str_between(at, line->op_end));
    Str next = key_of_next_token(line);
    if (line->key_size + 1 + next.size > LONGEST_KEY)
        return false;
    line->key[line->key_size++] = '\n';
    for (size_t i = 0; i < next.size; i++)
        line->key[line->key_size++] = next.data[i];
    return true;
}

static bool matches(const Reader *r, const Template *template, const OpLine *line)
{
    return template->default_dialect == r->default_dialect &&
           str_equal((Str){template->key, template->key_size}, (Str){line->key, line->key_size});
}

/* Afterwards the cache's `line` describes the op whose name is at `start`. */
const Template *find_template(Reader *r, const char *start)
{
    TemplateCache *cache = r->templates;
    if (!cache)
        return NULL;
    OpLine *line = &cache->line;
    line->start = start;
    line->slot = NULL;
    if (!should_look_up(&cache->hit_rate) || !find_line_end(r, line) || !make_key(line))
        return NULL;
    /* The dialect's address would be a better seed, but differs from run to run. */
    uint64_t seed = r->default_dialect ? r->default_dialect->size : 0;
    uint64_t hash = hash_bytes(line->key, line->key_size, seed);
    size_t index = hash & cache->mask;
    if (cache->hashes[index] != (uint32_t)(hash >> 32)) {
        cache->hashes[index] = (uint32_t)(hash >> 32);
        return NULL;
    }
    const Template *template = cache->slots[index];
    if (template && matches(r, template, line)) {
        count_hit(&cache->hit_rate);
        return template;
    }
    line->slot = &cache->slots[index];
    return NULL;
}

/* Making a template */

/* A format may show the operands in any order. The op tells which only if no two of its operands
 * are the same value. */
static bool find_operand_order(Reader *r, const OpLine *line, const Op *op, uint8_t *order)
{
    if (line->use_count != op->operand_count)
        return false;
    for (uint32_t i = 0; i < line->use_count; i++) {
        const Value *value = defined_value(r, line->uses[i]);
        uint32_t operand = 0;
        while (operand < op->operand_count && op_operand(op, operand) != value)
            operand++;
        if (operand == op->operand_count || order[operand] != NO_USE)
            return false;
        order[operand] = (uint8_t)i;
    }
    return true;
}

static void fill_template(Reader *r, Template *template, const OpLine *line, const Op *op)
{
    if (template->key_capacity < line->key_size) {
        template->key_capacity += line->key_size;
        template->key = arena_alloc(r->arena, template->key_capacity);
    }
    memcpy(template->key, line->key, line->key_size);
    template->key_size = line->key_size;
    template->default_dialect = r->default_dialect;
    op_key(op, op->attributes, &template->op);
}

void cache_template(Reader *r, const Op *op, const char *start)
{
    const OpLine *line = r->templates ? &r->templates->line : NULL;
    if (!line || !line->slot || line->start != start || r->consumed != line->op_end)
        return;
    bool fits_key = !op->region_count && !op->successor_count && op_has_key(op);
    uint8_t order[OP_KEY_TYPES];
    memset(order, NO_USE, sizeof order);
    if (!fits_key || r->last_uncacheable >= start || !find_operand_order(r, line, op, order))
        return;
    if (!*line->slot)
        *line->slot = arena_new(r->arena, Template);
    fill_template(r, *line->slot, line, op);
    memcpy((*line->slot)->order, order, sizeof order);
}

/* Using a template */

static void recheck_template(Reader *r, const OpLine *line, const Op *cached)
{
    begin_recheck(r, line->start);
    Op *op = parser_at(&r->parser, TOKEN_STRING) ? read_generic_op(r) : read_custom_op(r);
    end_recheck(r);
    OpKey key;
    op_key(cached, cached->attributes, &key);
    bool is_same =
        op_has_key(op) && op_key_is(op, op->attributes, &key) && op->loc.bits == cached->loc.bits;
    for (size_t i = 0; is_same && i < op->operand_count; i++)
        is_same = op_operand(op, i) == op_operand(cached, i);
    assert(is_same && r->consumed == line->op_end);
    op_erase(op);
}

/* For the line that find_template has just found. */
static Op *instantiate(Reader *r, const Template *template)
{
    const OpLine *line = &r->templates->line;
    const OpKey *key = &template->op;
    Value *operands[OP_KEY_TYPES];
    OpSpec spec = {.def = key->def,
                   .loc = loc_at(r, line->start),
                   .operands = values_array(operands, line->use_count),
                   .results = op_key_results(key),
                   .properties = key->properties,
                   .attributes = key->attributes,
                   .is_sorted_out = true};
    r->ctx->blame = spec.loc;
    for (size_t i = 0; i < line->use_count; i++)
        operands[i] = parser_resolve(&r->parser, line->uses[template->order[i]], key->types[i]);
    Op *op = op_create(r->ctx, &spec);
    if (CHECKED)
        recheck_template(r, line, op);
    return op;
}

void op_from_template(Reader *r, const Template *template, PendingOp *pending)
{
    const OpLine *line = &r->templates->line;
    pending->end = line->op_end;
    pending->next_token = line->op_end == line->end ? line->next_token : line->op_end + strlen(" ");
    pending->op = instantiate(r, template);
}
