/* Lets a program keep its #include <shmemx.h>, and the other library's extensions with it. */
#pragma GCC system_header
#if __has_include_next(<shmemx.h>)
#include_next <shmemx.h>
#endif
#include "shmemx_portable.h"
