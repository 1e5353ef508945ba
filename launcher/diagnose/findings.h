/* The job's findings: each printed once, in a compiler's format, and all kept for JSON. */
#pragma once

#include "diagnose/sources.h"

struct finding;

/* `say` takes whole lines. */
void findings_open(const struct solo_modules *modules, void (*say)(const char *lines));
/* From now on each is printed with the entry that would suppress it. */
void findings_show_suppressions(void);
/* From now on none is printed, and the JSON has the text of each. */
void findings_withhold(void);
bool findings_are_withheld(void);
/* Returns false if it is malformed. */
bool findings_add_from_pe(const struct solo_finding *posted);
/* Starts a finding of the launcher's own. Its first line says what is wrong, and the rest are
 * notes. */
struct finding *findings_begin(enum solo_kind kind, const struct pe_set *pes);
SOLO_PRINTF(3)
void finding_add_line(struct finding *finding, solo_site site, const char *format, ...);

/* A finding waits a moment for other PEs to make it too, unless `at_once`. */
void findings_print(bool at_once);
/* Whether a PE has reported an error. */
bool findings_have_error(void);
/* The gravest error in one line, for the caller to free. NULL if there is none. */
char *findings_headline(void);
/* Each finding's severity, and its text as it was printed. */
json_t *findings_as_texts(void);
json_t *findings_as_json(void);
