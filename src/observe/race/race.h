/* The happens-before race detector: what its parts do with each event. */
#pragma once

#include "observe/race/history.h"
#include "pe/seam.h"

/* accesses.c */
void solo_race_issue(struct solo_access *access);
void solo_race_performed(struct solo_access *access);
/* The program uses the value of its last wait, which the detector was told that it would not. */
void solo_race_uses_signal(void);
void solo_race_watched(struct solo_watch *watch);
void solo_race_ordered(const struct solo_order *order);
/* An access to a buffer, which may be any PE's memory by way of shmem_ptr. */
void solo_race_local(struct solo_race_actor *actor, const struct solo_call *call, unsigned kind,
                     uint32_t batch, struct solo_span span, bool is_dest);
void solo_race_polled(struct solo_race_actor *actor, const struct solo_call *call,
                      const void *address, size_t bytes);
void solo_race_stores_flag(struct solo_race_actor *actor, const struct solo_call *call,
                           const void *address, size_t bytes);
/* The library is about to use a lock or a pSync on this PE, which must have set it up. */
void solo_race_needs_set_up(struct solo_race_actor *actor, const struct solo_call *call,
                            struct solo_span span, int pe);
void solo_race_block_ends(struct solo_race_actor *actor, const struct solo_call *call,
                          struct solo_span block);
/* With one thread, private memory can race only with a nonblocking call. */
bool solo_race_watches_private(const void *address, size_t bytes);
/* Of the object that threads synchronise through at this address. */
uint64_t solo_race_key_of(const void *object);

/* collectives.c */
size_t solo_race_note_bytes(void);
void solo_race_write_note(const struct solo_exchange *exchange, void *note);
void solo_race_read_notes(const struct solo_exchange *exchange);
void solo_race_collective_buffers(const struct solo_collective *collective);
void solo_race_note_allocation(const struct solo_allocation *allocation);
void solo_race_enter_meeting(const struct solo_meeting *meeting);
void solo_race_leave_meeting(const struct solo_meeting *meeting);

/* serialized.c */
void solo_race_check_thread_level(const struct solo_call *call);
void solo_race_check_context(const struct solo_call *call, const struct solo_context *context);

/* port.c */
void solo_race_port_open(void);
/* Hands over the thread's loads and stores. */
void solo_race_flush(void);
