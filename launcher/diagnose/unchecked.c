/* What the run has dropped or not watched. */
#include "diagnose/unchecked.h"

#include <stdlib.h>
#include <string.h>

static void add(json_t *list, const char *name, uint64_t count, const char *message,
                const char *setting, json_t *places)
{
    json_array_append_new(list, json_pack("{ss sI so ss? so}", "what", name, "count",
                                          (json_int_t)count, "message", json_user_text(message),
                                          "setting", setting, "places", places));
}

static void add_code_without_hooks(json_t *list, struct solo_job *job)
{
    enum { MOST_NAMED = 8 };
    json_t *seen = json_object(), *places = json_array();
    char *names = format_text("%s", "");
    for (size_t i = 0; i < SOLO_CALL_SITES; i++) {
        solo_site site = solo_job_call_sites(job)[i];
        const char *name = site ? source_lacking_hooks(site) : NULL;
        if (!name || json_object_get(seen, name)) continue;
        json_object_set_new_nocheck(seen, name, json_true());
        json_array_append_new(places, json_user_text(name));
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
        job->pes[0].sees_loads_and_stores
            ? format_text("loads and stores in %s, which must be built with oshcc --races too",
                          names)
            : format_text("only library calls were checked for races; build with oshcc --races to "
                          "check loads and stores too%s%s%s",
                          *names ? " (" : "", names, *names ? ")" : "");
    if (*names || !job->pes[0].sees_loads_and_stores)
        add(list, "loads-and-stores", json_array_size(places), message, NULL, json_incref(places));
    json_decref(places);
    json_decref(seen);
    free(message);
    free(names);
}

json_t *unchecked_list(struct solo_job *job)
{
    json_t *list = json_array();
    if (solo_config.tools & SOLO_TOOL_RACES && job->pes[0].state != SOLO_PE_STARTING)
        add_code_without_hooks(list, job);
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) {
        uint64_t count = job->gaps[gap];
        if (count)
            add(list, solo_gap_words(gap).name, count, solo_gap_text(gap, count).text,
                solo_gap_words(gap).setting, json_array());
    }
    return list;
}

char *unchecked_text(const json_t *list)
{
    char *text = NULL;
    for (size_t i = 0; i < json_array_size(list); i++) {
        char *longer =
            format_text("%s%s", text ? text : "note: not everything was checked: ",
                        json_string_value(json_object_get(json_array_get(list, i), "message")));
        free(text);
        text = format_text("%s%s", longer, i + 1 < json_array_size(list) ? "; " : "\n");
        free(longer);
    }
    return text;
}
