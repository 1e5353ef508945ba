/* A verdict in words and in JSON. */
#include "diagnose/verdict.h"
#include "diagnose/suppressions.h"
#include "run/files.h"

#include <stdlib.h>
#include <string.h>

static json_t *entry(const char *name, uint64_t count, const char *message, const char *setting,
                     json_t *places)
{
    return json_pack("{ss sI so ss? so}", "what", name, "count", (json_int_t)count, "message",
                     json_user_text(message), "setting", setting, "places", places);
}

json_t *verdict_unseen_code(struct solo_job *job, bool has_hooks, bool *is_partly_instrumented)
{
    enum { MOST_NAMED = 8 };
    if (!(solo_config.tools & SOLO_TOOL_RACES)) return NULL;
    json_t *seen = json_object(), *places = json_array(), *all = json_array();
    char *names = format_text("%s", "");
    for (size_t i = 0; i < SOLO_CALL_SITES; i++) {
        solo_site site = solo_job_call_sites(job)[i];
        const char *name = site ? source_lacking_hooks(site) : NULL;
        if (name) json_array_append_new(all, json_user_text(name));
    }
    sources_lacking_hooks(all);
    for (size_t i = 0; i < json_array_size(all); i++) {
        const char *name = json_string_value(json_array_get(all, i));
        if (json_object_get(seen, basename(name))) continue;
        json_object_set_new(seen, basename(name), json_true());
        json_array_append(places, json_array_get(all, i));
        size_t count = json_array_size(places);
        char *longer =
            format_text("%s%s%s", names, count > 1 && count <= MOST_NAMED + 1 ? ", " : "",
                        count <= MOST_NAMED       ? name
                        : count == MOST_NAMED + 1 ? "and more"
                                                  : "");
        free(names);
        names = longer;
    }
    char *message =
        has_hooks ? format_text(
                        "loads and stores in %s, which must be built with oshcc --races too", names)
        : sources_are_python()
            ? format_text("only library calls were checked for races; Python's and NumPy's own "
                          "reads and writes of symmetric arrays are not seen")
            : format_text("only library calls were checked for races; build with oshcc --races to "
                          "check loads and stores too%s%s%s",
                          *names ? " (" : "", names, *names ? ")" : "");
    *is_partly_instrumented = *names && has_hooks;
    json_t *unseen = *names || !has_hooks ? entry("loads-and-stores", json_array_size(places),
                                                  message, NULL, json_incref(places))
                                          : NULL;
    json_decref(places);
    json_decref(seen);
    json_decref(all);
    free(message);
    free(names);
    return unseen;
}

json_t *verdict_unchecked(const struct solo_verdict *verdict, json_t *unseen_code)
{
    json_t *list = json_array();
    if (unseen_code) json_array_append_new(list, unseen_code);
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) {
        uint64_t count = verdict->gaps[gap];
        if (!count || !solo_gap_is_relevant(verdict->request, gap)) continue;
        struct solo_gap_words words = solo_gap_words(gap);
        char *text = gap == SOLO_GAP_FILES || gap == SOLO_GAP_HANG
                         ? format_text("%s", verdict->details)
                         : solo_gap_text(gap, count);
        json_array_append_new(list, entry(words.name, count, text, words.setting, json_array()));
        free(text);
    }
    return list;
}

char *verdict_unchecked_text(const json_t *unchecked)
{
    char *text = NULL;
    for (size_t i = 0; i < json_array_size(unchecked); i++) {
        char *longer = format_text(
            "%snote: not everything was checked: %s\n", text ? text : "",
            json_string_value(json_object_get(json_array_get(unchecked, i), "message")));
        free(text);
        text = longer;
    }
    return text;
}

json_t *verdict_claim_as_json(struct solo_claim claim)
{
    json_t *assumptions = json_array();
    for (enum solo_assumption each = 0; each < SOLO_ASSUMPTIONS; each++)
        if (claim.assumptions >> each & 1)
            json_array_append_new(assumptions,
                                  json_pack("{ss ss}", "what", solo_assumption_name(each),
                                            "message", solo_assumption_text(each)));
    char *text = solo_claim_text(claim);
    json_t *json = json_pack(
        "{ss so so sb ss}", "extent", solo_extent_name(claim.extent), "departures",
        claim.extent == SOLO_BOUNDED ? json_integer(claim.departures) : json_null(), "assumptions",
        assumptions, "every_schedule", solo_claim_is_proof(claim), "text", text);
    free(text);
    return json;
}

void verdict_write_json(const struct options *options, const struct solo_verdict *verdict,
                        json_t *findings, json_t *unchecked, json_t *search)
{
    FILE *file = files_draft(FINDINGS_FILE);
    json_t *document =
        json_pack("{si si ss sO sO sO*}", "version", 1, "status", solo_verdict_status(verdict),
                  "verdict", solo_outcome_name(solo_verdict_outcome(verdict)), "findings", findings,
                  "unchecked", unchecked, "search", search);
    json_t *suppressions = suppressions_as_json();
    if (suppressions) json_object_set_new(document, "suppressions", suppressions);
    if (file && json_dumpf(document, file, JSON_INDENT(2)) == 0) fputc('\n', file);
    if (options_want_findings(options))
        files_add_to_json(solo_verdict_status(verdict), json_deep_copy(document));
    json_decref(document);
}
