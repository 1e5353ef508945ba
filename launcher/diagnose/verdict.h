/* A verdict in words and in JSON. */
#pragma once

#include "diagnose/sources.h"
#include "options/options.h"

/* Under --races, the entry for `verdict_unchecked` that names the code without hooks, or NULL. */
json_t *verdict_unseen_code(struct solo_job *job, bool has_hooks, bool *is_partly_instrumented);
/* All that was not checked. Takes over `unseen_code`, which may be NULL. */
json_t *verdict_unchecked(const struct solo_verdict *verdict, json_t *unseen_code);
/* Lines for the caller to free, or NULL if the list is empty. */
char *verdict_unchecked_text(const json_t *unchecked);
json_t *verdict_claim_as_json(struct solo_claim claim);
/* For --check-json and --json. `search` may be NULL. */
void verdict_write_json(const struct options *options, const struct solo_verdict *verdict,
                        json_t *findings, json_t *unchecked, json_t *search);
