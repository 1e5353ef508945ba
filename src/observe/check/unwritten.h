/* Finds reads of symmetric heap memory that nothing has written.
 *
 * The program's own stores are unseen, so there are two kinds of evidence. A page that the kernel
 * has never had to make was never written; that leaves fresh memory as it is in a plain run. Under
 * strict checking or chaos, and in blocks that are too many to have pages of their own, fresh
 * memory holds a pattern, which shows single words. */
#pragma once

#include "pe/runtime.h"

enum solo_page_state { SOLO_PAGE_WRITTEN, SOLO_PAGE_MAY_BE_HOLE, SOLO_PAGE_HAS_PATTERN };
enum { SOLO_STATE_PAGE = 4096 };

/* One for each page of each heap, in shared memory. */
extern SOLO_HIDDEN _Atomic uint8_t *solo_page_states;
extern SOLO_HIDDEN size_t solo_page_state_count;

SOLO_INLINE enum solo_page_state solo_may_be_unwritten(const void *mapped)
{
    size_t page = ((uintptr_t)mapped - (uintptr_t)solo.heaps) / SOLO_STATE_PAGE;
    return page < solo_page_state_count
               ? atomic_load_explicit(&solo_page_states[page], memory_order_relaxed)
               : SOLO_PAGE_WRITTEN;
}

size_t solo_unwritten_bytes(size_t budget);
void solo_unwritten_open(char *memory, size_t bytes);
void solo_note_fresh_block(const struct solo_allocation *allocation);

void solo_report_unwritten(const struct solo_call *call, const char *argument, const void *address,
                           int pe);
/* Warns if none of the span has been written on that PE. */
void solo_check_written(const struct solo_call *call, const char *argument, struct solo_span span,
                        int pe);

/* A wait must not depend on a peer's write coming early. So a first write from afar counts only
 * once the variable's own PE has synchronised in some way. */
void solo_note_remote_write(const void *address, size_t bytes, int pe);
void solo_note_synchronised(void);
void solo_check_awaited(const struct solo_call *call, const char *argument, const void *variable,
                        size_t bytes);
