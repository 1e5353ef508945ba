"""The reference: one entry for each family of routines, and the forms it is written in."""
