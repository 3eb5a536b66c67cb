"""Bounds on what one request or one token can add. Each is far above real use."""

BATCH_EVENTS = 1000
# A long match has about 200 entries. Judges have room beyond the scorers', to mend what a runaway tool has done.
MATCH_ENTRIES_FOR_SCORERS = 2000
MATCH_ENTRIES_FOR_ACTIONS = 10_000
# Each folds the match again while other writers wait.
UNDOS_IN_A_BATCH = 20
# A full batch of actions takes a tenth of this. Corrections cost more, since each folds its match or tournament again.
BATCH_CPU_SECONDS = 2
