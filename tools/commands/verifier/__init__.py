"""oshverify: one verdict on whether a program is ready for a cluster."""
