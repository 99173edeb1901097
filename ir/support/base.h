/* base.h: the names that every other header needs, and string slices. */
#ifndef PITH_IR_SUPPORT_BASE_H
#define PITH_IR_SUPPORT_BASE_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The checked build tests contracts with `assert`, and works out again what a cache has kept. In
 * other builds an assertion is compiled, so that what it names counts as used, but never runs. */
#ifdef PITH_CHECKED
#define CHECKED 1
#else
#define CHECKED 0
#undef assert
#define assert(test) ((void)(0 && (test)))
#endif

/* Where working a hit out again would make a job quadratic, only this many hits are checked. */
enum { MOST_RECHECKED = 64 };

/* Keeps what one thread writes out of the cache lines that another uses. Lines are fetched in
 * pairs. */
enum { CACHE_LINE = 64 };
typedef char LineGap[2 * CACHE_LINE];

/* One fault maps this much, where small pages take 512. */
enum { HUGE_PAGE = 2 << 20 };

#define countof(array) (sizeof(array) / sizeof *(array))
#define UNUSED __attribute__((unused))
#define NOT_INLINED __attribute__((noinline))
#define ALWAYS_INLINED inline __attribute__((always_inline))
#define likely(test) __builtin_expect(!!(test), 1)
#define unlikely(test) __builtin_expect(!!(test), 0)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, format_index + 1)))

/* GCC takes a function that only prefetches for one that does nothing, and drops the call. */
#define keep_prefetches() __asm__ volatile("")

/* The input size from which a faster path is taken. The inputs of fuzzers and sanitizers are small,
 * so their builds lower the size to reach that path. */
#ifdef PITH_SMALL_INPUTS
#define THRESHOLD(usual, small) (small)
#else
#define THRESHOLD(usual, small) (usual)
#endif

/* How long something may go on. A fuzzer must be quick. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define BUDGET(usual, when_fuzzing) (when_fuzzing)
#else
#define BUDGET(usual, when_fuzzing) (usual)
#endif

/* A signature shows how its function fails.
 *
 * - `Status`: it returns false, after it has reported an error. A plain `bool` is only an answer.
 * - `UNWINDS`: on bad input it reports an error and leaves the innermost context_protect. So does
 *   whatever has `fail`, `require` or `expect` in its name, and whatever reads text: a function
 *   that takes a Parser, a Reader, a FormatCompiler or the syntax of a dialect or rule file.
 *
 * Any function may unwind if memory runs out or a limit of limits.h is passed. */
typedef bool Status;
#define UNWINDS

typedef struct Arena Arena;
typedef struct Block Block;
typedef struct Buffer Buffer;
typedef struct Context Context;
typedef struct Dialect Dialect;
typedef struct Op Op;
typedef struct OpDef OpDef;
typedef struct Region Region;
typedef struct TermDef TermDef;
typedef struct Value Value;

/* A type is an attribute too, so one constraint, one walk and one printer serve both. */
typedef const struct Term *Attr;
typedef Attr Type;

/* A location: see location.h. */
typedef struct Loc {
    uint64_t bits;
} Loc;

#define LOC_NONE ((Loc){0})

/* Bytes that someone else owns. They need not end in NUL. */
typedef struct Str {
    const char *data;
    size_t size;
} Str;

/* The bytes of an object that has no padding, as the key of a Table. */
#define bytes_of(object) ((Str){(const char *)&(object), sizeof(object)})

/* The arguments that "%.*s" wants. */
#define STR_ARGS(string) (int)(string).size, (string).data

/* Unlike those of <ctype.h>, these do not depend on the locale. */
static inline bool is_digit(char c)
{
    return (unsigned char)(c - '0') < 10;
}

static inline bool is_letter(char c)
{
    return (unsigned char)((c | 0x20) - 'a') < 26;
}

/* Of a decimal or hexadecimal digit; 16 or more for anything else. */
static inline unsigned digit_value(char c)
{
    return is_digit(c)    ? (unsigned)(c - '0')
           : is_letter(c) ? (unsigned)((c | 0x20) - 'a' + 10)
                          : 16;
}

static inline Str str(const char *text)
{
    return (Str){text, strlen(text)};
}

static inline Str str_between(const char *start, const char *end)
{
    return (Str){start, (size_t)(end - start)};
}

static inline bool str_equal(Str a, Str b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* Whether MLIR's text can hold it as a keyword or a name, with no quotes. */
static inline bool is_bare_identifier(Str text)
{
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (!is_letter(c) && c != '_' && !(i && (is_digit(c) || c == '.' || c == '$')))
            return false;
    }
    return text.size;
}

static inline bool str_is(Str a, const char *text)
{
    return str_equal(a, str(text));
}

static inline bool str_starts_with(Str a, const char *prefix)
{
    return a.size >= strlen(prefix) && str_is((Str){a.data, strlen(prefix)}, prefix);
}

/* Orders by bytes, like memcmp; a prefix comes first. */
static inline int str_compare(Str a, Str b)
{
    size_t common = a.size < b.size ? a.size : b.size;
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

#endif
