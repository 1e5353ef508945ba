/* pes: 2; build: -g; run: --check; expect: invalid-handle */
/* A private context is still alive at the last shmem_finalize, which the standard leaves undefined.
 */
#include <shmem.h>

static int inbox;

int main(void)
{
    shmem_ctx_t context;
    shmem_init();
    if (shmem_ctx_create(SHMEM_CTX_PRIVATE, &context)) return 1; /* BUG */
    shmem_ctx_int_p(context, &inbox, 1, 1 - shmem_my_pe());
    shmem_ctx_quiet(context);
#ifdef FIXED
    shmem_ctx_destroy(context);
#endif
    shmem_finalize(); /* BUG */
    return 0;
}
