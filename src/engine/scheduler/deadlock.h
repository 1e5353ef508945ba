/* Ends a run in which no actor can go on. */
#pragma once

void solo_end_in_deadlock(int first_pe, int end_pe);
