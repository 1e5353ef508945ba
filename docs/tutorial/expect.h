/* The name by which a lesson of your own may include it. */
#include <shmem_expect.h>
