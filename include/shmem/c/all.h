/* Every family in this directory. Written by tools/generate_headers.py. */
/* clang-format off */
#include "library.h"
#include "deprecated.h"
#include "put.h"
#include "get.h"
#include "signal.h"
#include "strided.h"
#include "atomic.h"
#include "atomic_nbi.h"
#include "wait.h"
#include "collective.h"
#include "reduce.h"
