/* memory_test.c: a host's memory stays flat, huge pages pause after a slow one, and a tool gives
 * its pages back. */
#include "driver/process_heap.h"
#include "ir/support/clock.h"
#include "ir/support/huge_pages.h"
#include "tests/host.h"
#include <sys/mman.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
enum { MODULES = 5000 };
#else
enum { MODULES = 100000 };
#endif

static const char sample[] = "func.func private @twice(%a: i32) -> i32 {\n"
                             "  %two = arith.constant 2 : i32\n"
                             "  %0 = arith.muli %a, %two : i32\n"
                             "  return %0 : i32\n"
                             "}\n"
                             "func.func @f() -> i32 {\n"
                             "  %one = arith.constant 1 : i32\n"
                             "  %0 = call @twice(%one) : (i32) -> i32\n"
                             "  return %0 : i32\n"
                             "}\n";

/* Whether it all succeeded. */
static bool transform(pith_context *context, const char *text, const char *pipeline,
                      const char *expected)
{
    pith_module *module = pith_parse(context, pith_text(text), 0);
    const char *result = pith_run(module, pipeline) ? pith_print_text(module, NULL, 0) : NULL;
    if (result)
        assert_contains(result, expected);
    pith_module_destroy(module);
    return result != NULL;
}

static void stays_flat(void **state)
{
    enum { WARM_UP = 1000 };
    (void)state;
    Host host = {.separately = true}; /* so that no slack in a chunk hides a few bytes */
    host_open(&host, 0);
    size_t settled = 0;
    for (int i = 0; i < MODULES; i++) {
        assert_true(transform(host.context, sample, i % 100 ? "any(symbol-dce,cse)" : "any(inline)",
                              "func.func @f"));
        if (i % 10 == 0)
            assert_false(transform(host.context, "%0 = arith.constant 1 : f32", "any()", ""));
        settled = i == WARM_UP ? host.bytes : settled;
    }
    assert_in_range(host.bytes, 1, settled);
    host_close(&host);
}

static void a_clone_outlives_its_original(void **state)
{
    (void)state;
    Host host = {.separately = true};
    pith_module *module = pith_parse(host_open(&host, 0), pith_text(sample), 0);
    assert_true(pith_run(module, "any(inline{default-pipeline=cse})"));
    pith_module *copy = pith_module_clone(module);
    pith_module_destroy(module);
    unsigned flags = PITH_PRINT_DEBUG_INFO | PITH_PRINT_LOCAL_SCOPE;
    assert_contains(pith_print_text(copy, NULL, flags),
                    "callsite(\"<text>\":3:8 at \"<text>\":8:8)");
    host_close(&host);
}

/* The page seems slow because its time is counted from a second ago. */
static void a_slow_huge_page_starts_a_pause(void **state)
{
    (void)state;
    char *block = aligned_alloc(HUGE_PAGE, HUGE_PAGE);
    assert_non_null(block);
    block[0] = 'x';
    HugePages pages = {0};
    assert_true(huge_pages_suit(&pages, HUGE_PAGE));
    uintptr_t start = (uintptr_t)block;
    assert_false(
        huge_pages_try(&pages, start, start + HUGE_PAGE, clock_nanoseconds() - 1000000000));
    assert_int_equal(block[0], 'x');
    assert_false(huge_pages_suit(&pages, HUGE_PAGE));
    assert_false(huge_pages_suit(&pages, 1 << 30));
    assert_true(huge_pages_suit(&pages, HUGE_PAGE));
    free(block);
}

static bool is_resident(uintptr_t address)
{
    unsigned char state = 0;
    mincore((void *)(address - address % (uintptr_t)getpagesize()), 1, &state);
    return state & 1;
}

/* A program may still hold memory of its own, beside what the tool has freed. */
static void closing_the_heap_drops_only_free_pages(void **state)
{
    (void)state;
    enum { COUNT = 5, SIZE = 12 << 20 };
    ProcessHeap heap;
    process_heap_open(&heap);
    heap.thread_limit = 2;
    heap.huge_pages.pause = INT64_MAX;
    char *blocks[COUNT];
    for (int i = 0; i < COUNT; i++)
        blocks[i] = memset(process_heap_allocate(&heap, NULL, 0, SIZE), 'x', SIZE);
    uintptr_t freed = (uintptr_t)blocks[1] + SIZE / 4;
    for (int i = 1; i < COUNT; i += 2)
        process_heap_allocate(&heap, blocks[i], SIZE, 0);
    process_heap_close(&heap);
    if (heap.used_end) /* a sanitizer's blocks are not in the heap */
        assert_false(is_resident(freed));
    for (int i = 0; i < COUNT; i += 2) {
        assert_null(memchr(blocks[i], 0, SIZE));
        free(blocks[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stays_flat),
        cmocka_unit_test(a_clone_outlives_its_original),
        cmocka_unit_test(a_slow_huge_page_starts_a_pause),
        cmocka_unit_test(closing_the_heap_drops_only_free_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
