/* What the options imply together. */
#pragma once

#include "options/options.h"

/* Quits with a usage error if some exclude each other. */
void modes_settle(struct options *options);
