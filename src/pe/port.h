/* How the hooks that `oshcc --races` links into a program reach the detector in the library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum solo_touch_kind { SOLO_LOADS, SOLO_STORES, SOLO_POLLS };

/* Programs have this layout built in: add to its end only. */
struct solo_race_port {
    bool on;
    /* The hooks set this. It hands over the accesses that the calling thread has gathered. */
    void (*flush)(void);

    void (*access)(const void *address, size_t bytes, bool writes, const void *caller);
    /* Memory that an allocator hands out has no past. */
    void (*forget)(const void *address, size_t bytes);
    /* What came before a release comes before what follows a later acquire of the same object. */
    void (*release)(const void *object);
    void (*acquire)(const void *object);
    void (*thread_ends)(void);
    /* `count` accesses of `bytes` each, whose starts lie `step` apart. */
    void (*accesses)(const void *address, size_t bytes, size_t count, size_t step, bool writes,
                     const void *caller);
    /* What to pass as `caller` later on, for an access that is being made now. */
    const void *(*keep_caller)(const void *address, size_t bytes, const void *caller);

    /* What a hook is to call in place of the library's function. NULL until we have been loaded. */
    void *(*stand_in_for)(const char *name, void *real);
    /* If it is set, comes before each atomic or volatile access, so that a scheduler can order it.
     */
    void (*synchronise)(const volatile void *address, size_t bytes, bool writes,
                        const void *caller);
    bool (*watches)(const void *address, size_t bytes);
    /* The hooks set this. It gathers an access by libc, or by another copy of the hooks. */
    void (*gather)(const void *address, size_t bytes, enum solo_touch_kind kind,
                   const void *caller);
    /* A module with hooks has been loaded. NULL until we have been. */
    void (*module_starts)(void);

    bool (*is_symmetric)(const volatile void *address);
    /* For symmetric memory: after a volatile or atomic load, and before a volatile store. */
    void (*polled)(const void *address, size_t bytes, const void *caller);
    void (*stores_flag)(const void *address, size_t bytes, const void *caller);
    void (*updated_atomically)(const void *address);
    /* Whoever acquires `to` from now on also follows the releases of `from` so far. */
    void (*forward)(const void *from, const void *to);
    /* Its number among the PE's threads, in the order of their creation. */
    void (*thread_starts)(unsigned number);

    /* The hooks set this, if they know the rest. */
    bool shows_stores;
    bool has_threads; /* the hooks set this too, as they start one */
    /* If it is set, comes before each store that starts after the thread's last flush. */
    void (*before_store)(const void *address, size_t bytes);
    /* If these are set, they come before shmem_signal_wait_until, and before a use of its value. */
    void (*will_show_use)(void);
    void (*shows_use)(void);
    /* If it is set, comes with each atomic access that is not sequentially consistent. */
    void (*orders_weakly)(const volatile void *address);
    /* Before the processor's own atomic write. */
    void (*writes_atomically)(const void *address, size_t bytes, const void *caller);
    /* As `shows_stores` and `before_store`, for loads that are neither atomic nor volatile. */
    bool shows_loads;
    void (*before_load)(const void *address, size_t bytes);
    /* How often a module has been closed, after which a code address may mean another line. */
    _Atomic unsigned unloads;
};

extern __attribute__((visibility("default"))) struct solo_race_port shmemx_race_port;
