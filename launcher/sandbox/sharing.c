/* Notices when one PE changes a file that another one names. */
#include "sandbox/sharing.h"

#include <stdlib.h>
#include <string.h>

enum { NOBODY = 0, SEVERAL = -1 };
enum { NAMES = 'n', CHANGES = 'c', LISTS = 'l', CHANGES_ENTRIES = 'e' };

/* A role is a letter, and two PEs share the path if they have these two roles. */
static bool note_role(json_t *users, int user, const char *path, char role, char opposite)
{
    char *key = format_text("%c%s", role, path);
    json_int_t holder = json_integer_value(json_object_get(users, key));
    json_object_set_new_nocheck(users, key,
                                json_integer(holder == NOBODY || holder == user ? user : SEVERAL));
    *key = opposite;
    json_int_t other = json_integer_value(json_object_get(users, key));
    free(key);
    return other != NOBODY && other != user;
}

bool sharing_note(json_t *users, int user, const char *path, bool changes, bool lists)
{
    char *name = format_text("%s", path);
    bool shares = changes && note_role(users, user, name, CHANGES, NAMES);
    shares |= lists && note_role(users, user, name, LISTS, CHANGES_ENTRIES);
    /* Whoever names a file also names each folder on the way. */
    for (char *slash; (slash = strrchr(name, '/')); changes = false) {
        shares |= note_role(users, user, name, NAMES, CHANGES);
        *slash = '\0';
        shares |= changes && note_role(users, user, name, CHANGES_ENTRIES, LISTS);
    }
    free(name);
    return shares;
}

const char *sharing_changed_path(const char *key) { return *key == CHANGES ? key + 1 : NULL; }
