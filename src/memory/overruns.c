/* Turns AddressSanitizer's report on a symmetric block into one finding, in place of its own text.
 * The sanitizer still decides whether the PE ends, and how. */
#include "memory/overruns.h"

#include "base/redirect.h"
#include "memory/bounds.h"

#include <fcntl.h>
#include <unistd.h>

__attribute__((weak)) void *__asan_get_report_address(void);
__attribute__((weak)) void *__asan_get_report_pc(void);
__attribute__((weak)) size_t __asan_get_report_access_size(void);
__attribute__((weak)) int __asan_get_report_access_type(void);
__attribute__((weak)) void __asan_set_error_report_callback(void (*callback)(const char *));
__attribute__((weak)) void __sanitizer_set_report_fd(void *fd);
__attribute__((weak)) void __asan_on_error(void);

/* The sanitizer makes one report at a time. */
static bool is_explained;
static int silence = -1;

/* The padding after one block is also that before the next, which may be nearer. */
static bool find_nearest(const char *address, struct solo_block *block)
{
    enum { FARTHEST_BEFORE = 256 };
    if (!solo_heap_find(address, block)) return false;
    struct solo_block next;
    for (const char *later = address + 1;
         later - address < address - (block->start + block->bytes) &&
         later - address <= FARTHEST_BEFORE;
         later++) {
        if (!solo_heap_find(later, &next) || next.start != later) continue;
        *block = next;
        break;
    }
    return true;
}

static struct solo_phrase whereabouts(const char *address, const struct solo_block *block)
{
    const char *end = block->start + block->bytes;
    struct solo_phrase name =
        solo_phrase("a %s%zu-byte symmetric block", block->freed_by ? "freed " : "", block->bytes);
    if (address < block->start)
        return solo_phrase("%td bytes before the start of %s", block->start - address, name.text);
    if (address < end) return solo_phrase("at offset %td of %s", address - block->start, name.text);
    return solo_phrase("%td bytes past the end of %s, at offset %td", address - end, name.text,
                       address - block->start);
}

static bool explain(const void *sanitizers_frame)
{
    const char *address = __asan_get_report_address();
    size_t bytes = __asan_get_report_access_size();
    struct solo_block block;
    if (!solo.depth || !bytes || !solo_within(address, 1, solo.heap, solo.heap_bytes) ||
        !find_nearest(address, &block))
        return false;
    /* For a function such as memcpy, the report's place is inside the sanitizer. */
    solo_site site = solo_stack_of(__asan_get_report_pc());
    if (!solo_site_is_stack(site)) site = solo_stack_of(sanitizers_frame);
    struct solo_finding finding = {block.freed_by ? SOLO_USE_AFTER_FREE : SOLO_OUT_OF_BOUNDS,
                                   SOLO_ERROR, .is_sanitizers = true};
    solo_finding_add(&finding, site, "PE %d's %s of %zu bytes goes wrong %s", solo.me,
                     __asan_get_report_access_type() ? "write" : "read", bytes,
                     whereabouts(address, &block).text);
    solo_note_block(&finding, &block);
    /* Scripts look for these words. */
    solo_finding_add(&finding, 0, "ERROR: AddressSanitizer caught this access");
    solo_report(&finding);
    return true;
}

static void before_report(void)
{
    if (__asan_on_error) __asan_on_error();
    is_explained = explain(__builtin_return_address(0));
    silence = is_explained ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (silence >= 0) __sanitizer_set_report_fd((void *)(intptr_t)silence);
}

/* A sanitizer that is linked statically, as clang's is, calls only this. */
static void after_report(const char *text)
{
    (void)text;
    if (!is_explained) explain(__builtin_return_address(0));
    is_explained = false;
    if (silence < 0) return;
    __sanitizer_set_report_fd((void *)(intptr_t)STDERR_FILENO);
    close(silence);
    silence = -1;
}

void solo_overruns_watch(void)
{
    if (!__asan_set_error_report_callback) return;
    solo_redirect_in_sanitizer(&(struct solo_redirection){"__asan_on_error", before_report}, 1);
    __asan_set_error_report_callback(after_report);
}
