"""The controller that the window and the command line share."""
