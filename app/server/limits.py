"""What the server will take and how long it keeps it. docs/server.md states each figure."""

LARGEST_BODY = 64 * 1024
MOST_TABLES = 100
LONGEST_NAME = 24
LONGEST_WAIT = 30
USUAL_TURN, LONGEST_TURN = 60, 600
IDLE_SECONDS, FINISHED_SECONDS = 1800, 600
