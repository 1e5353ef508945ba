/* Passes values round a ring of PEs. Every PE must make the same calls. */
#pragma once

void ring_open(void);
/* Gives the value to the next PE, and returns that of the previous one. */
long ring_pass(long value);
/* What the given PE has received last. */
long ring_peek(int pe);
