/* lifted.c: find the long hex strings of a file, and decode them through a small window. */
#include "grammar/parse/lifted.h"
#include "ir/numbers/decimal.h"
#include "ir/numbers/hex.h"
#include "ir/support/parallel.h"
#include "ir/terms/term.h"
#include <fcntl.h>
#include <unistd.h>

enum {
    SMALLEST_FILE = THRESHOLD(4 << 20, 64),
    SHORTEST_STRING = THRESHOLD(1024, 16), /* in digits */
    SAMPLES = 16,
    SAMPLE_SIZE = THRESHOLD(256, 2),
    WINDOW_SIZE = THRESHOLD(256 << 10, 32), /* it stays in the processor's cache */
    WINDOWS_PER_CUT = 8,
    BYTES_PER_OP = THRESHOLD(200, 1),
};
#define OPENING "\"0x"

typedef struct LiftedString {
    size_t offset, size; /* of its stand-in in the text */
    size_t saved;        /* characters, by this stand-in and those before it */
    Str bytes;
} LiftedString;

typedef struct Lifted {
    const char *text;
    Vec(LiftedString) strings;
} Lifted;

/* Some whole lines of the file, for one thread. */
typedef struct Lines {
    int descriptor;
    size_t start, end;
    Arena arena;
    char *window;
    size_t window_start, window_end;
    char *room, *room_end; /* for the next string's bytes */
    char *filled_end;      /* the room has its pages up to here */
    Buffer text;
    Lifted lifted;
} Lines;

/* The file from `at` on: at least `least` bytes, if the lines have so many. */
static Str view(Lines *lines, size_t at, size_t least)
{
    if (at < lines->window_start ||
        (at + least > lines->window_end && lines->window_end < lines->end)) {
        size_t size = lines->end - at < WINDOW_SIZE ? lines->end - at : WINDOW_SIZE;
        if (pread(lines->descriptor, lines->window, size, (off_t)at) != (ssize_t)size)
            context_unwind(lines->arena.ctx);
        lines->window_start = at;
        lines->window_end = at + size;
    }
    return (Str){lines->window + (at - lines->window_start), lines->window_end - at};
}

/* Gets the room's pages a window at a time, which is more than one view can decode to. */
static void fill_in_room(Lines *lines, const char *needed_end)
{
    if (needed_end <= lines->filled_end)
        return;
    size_t left = (size_t)(lines->room_end - lines->filled_end);
    size_t size = left < WINDOW_SIZE ? left : WINDOW_SIZE;
    fill_in_pages(lines->filled_end, size);
    lines->filled_end += size;
}

/* Decodes the digits from `at` to the next quote into `room`. Returns how many bytes they make, or
 * 0 if anything else comes first. */
static size_t decode_string(Lines *lines, size_t at)
{
    for (size_t done = 0;;) {
        Str rest = view(lines, at + 2 * done, 2);
        const char *quote = memchr(rest.data, '"', rest.size);
        size_t digits = quote ? (size_t)(quote - rest.data) : rest.size;
        fill_in_room(lines, lines->room + done + digits / 2);
        if (!hex_decode(rest.data, lines->room + done, digits / 2))
            return 0;
        done += digits / 2;
        if (quote || digits < 2)
            return quote && digits % 2 == 0 ? done : 0;
    }
}

/* At a quote. Returns the position after what it has put into the text. */
static size_t take_string(Lines *lines, size_t at)
{
    bool is_hex = str_starts_with(view(lines, at, strlen(OPENING)), OPENING);
    size_t size = is_hex ? decode_string(lines, at + strlen(OPENING)) : 0;
    if (2 * size < SHORTEST_STRING) {
        put_char(&lines->text, '"');
        return at + 1;
    }
    LiftedString string = {buffer_text(&lines->text).size, .bytes = {lines->room, size}};
    size_t end = at + strlen(OPENING "\"") + 2 * size;
    put_format(&lines->text, STAND_IN "%zu", at);
    string.size = buffer_text(&lines->text).size - string.offset;
    string.saved = end - at - string.size;
    vec_push(&lines->arena, &lines->lifted.strings, string);
    lines->room[size] = '\0';
    lines->room += (size + ARENA_ALIGNMENT) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    return end;
}

/* Room for the bytes is taken at once, but only the part that is written takes memory. */
static Status lift_lines(Context *ctx, void *all, size_t index)
{
    Lines *lines = (Lines *)all + index;
    size_t size = lines->end - lines->start;
    lines->arena.ctx = ctx;
    size_t room_size = size / 2 + size / SHORTEST_STRING * ARENA_ALIGNMENT;
    lines->filled_end = lines->room = term_reserve_data(ctx, room_size);
    lines->room_end = lines->room + room_size;
    for (size_t at = lines->start; at < lines->end;) {
        Str rest = view(lines, at, 1);
        const char *quote = memchr(rest.data, '"', rest.size);
        Str plain = quote ? str_between(rest.data, quote) : rest;
        put_str(&lines->text, plain);
        at = quote ? take_string(lines, at + plain.size) : at + plain.size;
    }
    return true;
}

/* The start of a line soon after `at`, or else the end. */
static size_t find_cut(Lines *lines, size_t at)
{
    for (size_t i = 0; i < WINDOWS_PER_CUT && at < lines->end; i++) {
        Str rest = view(lines, at, 1);
        const char *newline = memchr(rest.data, '\n', rest.size);
        if (newline)
            return at + (size_t)(newline + 1 - rest.data);
        at += rest.size;
    }
    return lines->end;
}

typedef struct Lifting {
    Arena *arena, *scratch;
    int descriptor;
    struct stat status;
    Lines *parts;
    size_t part_count;
    Source source;
} Lifting;

static void cut_into_parts(Lifting *l, size_t size, size_t width)
{
    l->parts = arena_array(l->scratch, Lines, width);
    for (size_t at = 0; at < size;) {
        Lines *lines = &l->parts[l->part_count++];
        *lines = (Lines){l->descriptor, at, size, .window = arena_alloc(l->scratch, WINDOW_SIZE)};
        arena_init(&lines->arena, l->arena->ctx);
        lines->text = buffer_growing(&lines->arena);
        at = lines->end = find_cut(lines, at + (size - at) / (width - l->part_count + 1));
        lines->window_start = lines->window_end = 0;
    }
}

static void join_parts(Lifting *l)
{
    Lifted *lifted = arena_new(l->arena, Lifted);
    Str *texts = arena_array(l->scratch, Str, l->part_count);
    size_t offset = 0, saved = 0;
    for (size_t i = 0; i < l->part_count; offset += texts[i++].size) {
        texts[i] = str_between(l->parts[i].text.start, l->parts[i].text.next);
        for_each_item(string, &l->parts[i].lifted.strings) {
            string->offset += offset;
            string->saved = saved += string->saved;
            vec_push(l->arena, &lifted->strings, *string);
        }
    }
    l->source.text = arena_join_all(l->arena, texts, l->part_count);
    lifted->text = l->source.text.data;
    l->source.lifted = lifted->strings.count ? lifted : NULL;
}

static void lift_file(Context *ctx, void *data)
{
    Lifting *l = data;
    size_t size = (size_t)l->status.st_size, work = size / BYTES_PER_OP;
    cut_into_parts(l, size, parallel_width(ctx, SIZE_MAX, work));
    parallel_for(ctx, l->part_count, work, lift_lines, l->parts);
    join_parts(l);
}

static bool is_mostly_hex(int descriptor, off_t size)
{
    int count = 0;
    for (off_t i = 0; i < SAMPLES; i++) {
        char digits[SAMPLE_SIZE], bytes[SAMPLE_SIZE / 2];
        count += pread(descriptor, digits, sizeof digits, size / SAMPLES * i) == sizeof digits &&
                 hex_decode(digits, bytes, sizeof bytes);
    }
    return count > SAMPLES / 2;
}

/* Whatever goes wrong here is left for input_read to meet and report. */
static bool try_lifting(Lifting *l, const char *path)
{
    if ((l->descriptor = open(path, O_RDONLY | O_CLOEXEC)) < 0)
        return false;
    bool is_read = is_mostly_hex(l->descriptor, l->status.st_size) &&
                   protect_quietly(l->arena->ctx, lift_file, l) &&
                   !file_has_changed(l->descriptor, &l->status);
    close(l->descriptor);
    for (size_t i = 0; i < l->part_count; i++) {
        l->parts[i].arena.ctx = l->arena->ctx;
        arena_free(&l->parts[i].arena);
    }
    return is_read;
}

Source input_read_lifted(Arena *arena, const char *path)
{
    Lifting l = {arena, scratch_open(arena->ctx), .source.name = str(path)};
    bool is_read = strcmp(path, "-") != 0 && stat(path, &l.status) == 0 &&
                   S_ISREG(l.status.st_mode) && l.status.st_size >= SMALLEST_FILE &&
                   try_lifting(&l, path);
    scratch_close(l.scratch);
    return is_read ? l.source : input_read(arena, path);
}

/* The last string whose stand-in starts before `position`, or NULL. */
static const LiftedString *string_before(const Lifted *lifted, const char *position)
{
    size_t low = 0;
    for (size_t high = lifted->strings.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (lifted->text + lifted->strings.items[middle].offset < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &lifted->strings.items[low - 1] : NULL;
}

Str lifted_bytes(const Source *source, Str token)
{
    const Lifted *lifted = source->lifted;
    const LiftedString *string = lifted ? string_before(lifted, token.data + 1) : NULL;
    bool is_it =
        string && lifted->text + string->offset == token.data && string->size == token.size;
    return is_it ? string->bytes : (Str){0};
}

size_t lifted_between(const Source *source, const char *start, const char *end)
{
    const LiftedString *first = string_before(source->lifted, start);
    const LiftedString *last = string_before(source->lifted, end);
    return (last ? last->saved : 0) - (first ? first->saved : 0);
}
