"""What the server will take and how long it keeps it. docs/server.md states each figure."""

LARGEST_BODY = 64 * 1024
MOST_TABLES = 100
LONGEST_WAIT = 30
USUAL_TURN, LONGEST_TURN = 60, 600
IDLE_SECONDS, FINISHED_SECONDS = 1800, 600
AWAY_SECONDS = 8

# A hosted table's.
MOST_MESSAGES, MESSAGE_SECONDS = 8, 10  # from one seat
MOST_REQUESTS, REQUEST_SECONDS = 200, 2  # from one address
MOST_CONNECTIONS, MOST_CONNECTIONS_IN_ALL = 32, 128  # the first is from one address
HANDSHAKE_SECONDS, CONNECTION_SECONDS = 5, LONGEST_WAIT + 10
