/* Explains what AddressSanitizer finds in the symmetric heap, of whose blocks it knows nothing. */
#pragma once

void solo_overruns_watch(void);
