"""The command line: one thin module for each command, and the options, input and output that they share."""
