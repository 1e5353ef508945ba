/* Host lists from other launchers' scripts. Each function quits if one names another machine. */
#pragma once

/* These return how many PEs the list asks for, or 0 if it does not say. */
int hosts_count_slots(const char *list);
int hosts_count_slots_in_file(const char *path);
